import { useSyncExternalStore } from 'react';
import { Box } from '../platform/controls';

const SHOWN_MS = 4000;

let news: string | undefined;
let timer: ReturnType<typeof setTimeout> | undefined;
const watchers = new Set<() => void>();

/** One line at the top of whichever page is open. */
export function showNews(text: string | undefined) {
  news = text;
  watchers.forEach((update) => update());
  clearTimeout(timer);
  if (text) timer = setTimeout(() => showNews(undefined), SHOWN_MS);
}

function watch(update: () => void) {
  watchers.add(update);
  return () => watchers.delete(update);
}

export function News() {
  const text = useSyncExternalStore(watch, () => news);
  return text ? (
    <Box className="news" role="status">
      {text}
    </Box>
  ) : null;
}
