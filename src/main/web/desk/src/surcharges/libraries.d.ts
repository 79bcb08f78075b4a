// dmn-js ships no types. This is the part that the desk uses.
declare module 'dmn-js/lib/Modeler' {
  export default class Modeler {
    constructor(options: { container: HTMLElement; common?: object; decisionTable?: object });
    importXML(xml: string, options: { open: boolean }): Promise<unknown>;
    saveXML(options: { format: boolean }): Promise<{ xml: string }>;
    getViews(): { type: string }[];
    open(view: unknown): Promise<unknown>;
    getActiveViewer(): { on(event: string, listener: () => void): void };
    destroy(): void;
  }
}

declare module '*.css?inline' {
  const text: string;
  export default text;
}
