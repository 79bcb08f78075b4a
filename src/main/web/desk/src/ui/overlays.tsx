// The one dialog and the one announcement. They live outside the pages, so a row can go while its dialog is open.
import { QueryClientProvider } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { createRoot, type Root } from 'react-dom/client';
import { queries } from '../api/queries';
import { restorePlace } from './focus';

const ANNOUNCE_MS = 6000;

function overlay() {
  return createRoot(document.body.appendChild(document.createElement('div')));
}

let dialogs: Root | undefined;
let showing: symbol | undefined;

export function closeDialog() {
  showing = undefined;
  // Only close() gives the focus back to the button that opened it.
  document.querySelector<HTMLDialogElement>('dialog.desk')?.close();
  flushSync(() => dialogs?.render(null));
  restorePlace();
}

/** Does nothing while another is open: a slow reading must not replace what someone is typing. */
export function openDialog(draw: (dismiss: () => void) => ReactNode) {
  if (showing) return;
  const self = (showing = Symbol());
  const dismiss = () => showing === self && closeDialog();
  addEventListener('hashchange', dismiss, { once: true });
  (dialogs ??= overlay()).render(<QueryClientProvider client={queries}>{draw(dismiss)}</QueryClientProvider>);
}

let announcements: Root | undefined;
let timer: number | undefined;

function show(sentence: string, role: 'status' | 'alert') {
  // A popover, since only that stands above an open dialog. A browser without popovers shows it in place.
  const raise = (element: HTMLElement | null) => element?.showPopover?.();
  (announcements ??= overlay()).render(
    <div key={Date.now()} ref={raise} className="desk announcement" role={role} {...{ popover: 'manual' }}>
      {sentence}
    </div>,
  );
  clearTimeout(timer);
  timer = window.setTimeout(() => announcements?.render(null), role === 'alert' ? 2 * ANNOUNCE_MS : ANNOUNCE_MS);
}

export const announce = (sentence: string) => show(sentence, 'status');

export const announceFault = (sentence: string) => show(sentence, 'alert');
