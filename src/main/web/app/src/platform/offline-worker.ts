// Lets the web app open in a dead spot. It asks the network first, so a new release shows at once.

const CACHE = 'baton-app';
const SHELL = ['/app/', '/app/app.js', '/app/app.css'];
const KEPT_ONCE_USED = '/app/zxing_reader.wasm';
const WAIT_MS = 3000;

interface WorkerEvent extends Event {
  request: Request;
  respondWith(response: Promise<Response>): void;
  waitUntil(work: Promise<unknown>): void;
}

async function freshOrKept(request: Request, path: string) {
  const cache = await caches.open(CACHE);
  const fresh = fetch(request).then(async (response) => {
    if (!response.ok) throw new Error(`HTTP ${response.status}`);
    await cache.put(path, response.clone());
    return response;
  });
  const kept = await cache.match(path);
  if (!kept) return fresh;
  return Promise.race([
    fresh.catch(() => kept),
    new Promise<Response>((resolve) => setTimeout(resolve, WAIT_MS, kept)),
  ]);
}

addEventListener('install', (event) =>
  (event as WorkerEvent).waitUntil(caches.open(CACHE).then((cache) => cache.addAll(SHELL))),
);

addEventListener('fetch', (event) => {
  const { request } = event as WorkerEvent;
  const { pathname } = new URL(request.url);
  if ([...SHELL, KEPT_ONCE_USED].includes(pathname)) (event as WorkerEvent).respondWith(freshOrKept(request, pathname));
});

export {};
