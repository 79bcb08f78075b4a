// The few parts of Cockpit's bpmn-js viewer that the review uses.
import { useSyncExternalStore } from 'react';

interface ModelElement {
  id: string;
  name?: string;
  $type: string;
  $parent?: ModelElement;
}

export interface Shape {
  type: string;
  width: number;
  collapsed?: boolean;
  businessObject: ModelElement;
}

export interface Viewer {
  get(service: 'elementRegistry'): { get(id: string): Shape | undefined };
  get(service: 'canvas'): Record<'addMarker' | 'removeMarker', (shape: Shape, marker: string) => void>;
  get(service: 'overlays'): {
    add(shape: Shape, type: string, overlay: object): void;
    remove(filter: { type: string }): void;
  };
}

// Cockpit hands its viewer to one plug-in while another draws the tab, in either order.
let current: Viewer | undefined;
const watchers = new Set<() => void>();

export function setViewer(viewer: Viewer | undefined) {
  current = viewer;
  watchers.forEach((update) => update());
}

function watch(update: () => void) {
  watchers.add(update);
  return () => watchers.delete(update);
}

export const useViewer = () => useSyncExternalStore(watch, () => current);
