import { QueryClientProvider } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { createRoot, type Root } from 'react-dom/client';
import { queries } from '../api/queries';

/** A plug-in's `render` and `unmount`, for content drawn by React. */
export function mounting<Data>(draw: (data: Data) => ReactNode) {
  let root: Root | undefined;
  return {
    render(node: HTMLElement, data: Data) {
      root?.unmount();
      root = createRoot(node.appendChild(document.createElement('div')));
      root.render(<QueryClientProvider client={queries}>{draw(data)}</QueryClientProvider>);
    },
    unmount() {
      root?.unmount();
      root = undefined;
    },
  };
}
