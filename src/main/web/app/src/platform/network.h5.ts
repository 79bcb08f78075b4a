import { webTransport } from '@baton/client';
import { get } from 'idb-keyval';

import type * as mini from './network';

export const baseUrl: typeof mini.baseUrl = '';

export const phonesLanguage: typeof mini.phonesLanguage = () => navigator.language;

// Frames of one page share their storage, so each named frame keeps to a part of its own.
const frame = window.top === window ? '' : window.name;

export const phonesStorage: typeof mini.phonesStorage = {
  getItem: (name) => localStorage.getItem(frame + name),
  setItem: (name, value) => localStorage.setItem(frame + name, value),
};

export const onSignalBack: typeof mini.onSignalBack = (resume) => {
  addEventListener('online', resume);
  document.addEventListener('visibilitychange', () => document.hidden || resume());
};

export const transport: typeof mini.transport = {
  ...webTransport,
  // A photo that the browser has thrown away goes as an empty file, which Baton refuses with a reason.
  send: async (request) =>
    webTransport.send(
      typeof request.file === 'string' ? { ...request, file: (await get<Blob>(request.file)) ?? new Blob() } : request,
    ),
};

// Browsers have this only on HTTPS and on the local machine.
void navigator.serviceWorker?.register('/app/offline-worker.js').catch(() => {});
