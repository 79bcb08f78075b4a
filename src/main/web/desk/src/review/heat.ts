// Colours a diagram's steps by how long orders waited there.
import type { Shape, Viewer } from './viewer';

const OVERLAY = 'baton-heat';
/** Seconds from which a step takes the next warmer colour. They are fixed, so that two periods can be compared. */
const BANDS = [0, 60, 300, 900, 3600];

export interface Spot {
  shape?: Shape;
  label: string;
  figures: string;
  seconds?: number;
  list: () => void;
}

function closedBoxesAround({ businessObject }: Shape, viewer: Viewer) {
  const boxes: Shape[] = [];
  for (let scope = businessObject.$parent; scope?.$type === 'bpmn:SubProcess'; scope = scope.$parent) {
    const box = viewer.get('elementRegistry').get(scope.id);
    if (box?.collapsed) boxes.push(box);
  }
  return boxes;
}

/** A closed box shows the figures of its first spot, so the busiest should come first. Returns how to wipe it all. */
export function paint(viewer: Viewer, spots: Spot[]) {
  const [canvas, overlays] = [viewer.get('canvas'), viewer.get('overlays')];
  const markers = new Map<Shape, string>();
  for (const { shape: own, label, figures, seconds, list } of spots) {
    for (const shape of own ? [own, ...closedBoxesAround(own, viewer)].filter((each) => !markers.has(each)) : []) {
      const marker = seconds === undefined ? 'unheated' : `heat-${BANDS.findLastIndex((from) => seconds >= from)}`;
      markers.set(shape, marker);
      canvas.addMarker(shape, marker);
      const html = Object.assign(document.createElement('button'), {
        className: 'heat-figures',
        title: label,
        textContent: figures,
        onclick: list,
      });
      overlays.add(shape, OVERLAY, {
        position: { top: -26, left: Math.min(0, shape.width - 80) },
        scale: { min: 0.9 },
        html,
      });
    }
  }
  return () => {
    overlays.remove({ type: OVERLAY });
    markers.forEach((marker, shape) => canvas.removeMarker(shape, marker));
  };
}
