const LONGEST_MS = 15_000;

export const pause = (ms: number) => new Promise<void>((resolve) => setTimeout(resolve, ms));

/** About a second, then twice as long each time. It varies, so that phones do not all return at one moment. */
export const backOff = (failures: number) => Math.min(LONGEST_MS, 1000 * 2 ** failures) * (1 - Math.random() / 2);
