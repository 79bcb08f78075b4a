// Colours a diagram's steps by how long orders waited there.
import { h } from './dom.js';
import { span } from './words.js';

const OVERLAY = 'baton-heat';
/** Seconds from which a step takes the next warmer colour. They are fixed, so that two periods can be compared. */
const BANDS = [0, 60, 300, 900, 3600];

const heatOf = (seconds) => `heat-${BANDS.findLastIndex((from) => seconds >= from)}`;

/** The closed boxes that hold this element. */
function closedBoxesAround(element, registry) {
  const boxes = [];
  for (let scope = element.businessObject.$parent; scope.$type === 'bpmn:SubProcess'; scope = scope.$parent) {
    boxes.push(registry.get(scope.id));
  }
  return boxes.filter((box) => box?.collapsed);
}

export function wipe(viewer) {
  viewer.get('overlays').remove({ type: OVERLAY });
  viewer.get('elementRegistry').forEach((element) => BANDS.forEach((from) => viewer.get('canvas').removeMarker(element, heatOf(from))));
}

/** A closed box shows the figures of its busiest step. `rows` come busiest first. */
export function paint(viewer, rows) {
  wipe(viewer);
  const painted = new Set();
  for (const row of rows) {
    for (const element of [row.element, ...closedBoxesAround(row.element, viewer.get('elementRegistry'))].filter((each) => !painted.has(each))) {
      painted.add(element);
      if (row.seconds != null) viewer.get('canvas').addMarker(element, heatOf(row.seconds));
      const figures = [row.count, row.share ?? (row.seconds == null ? null : span(row.seconds))].filter((each) => each != null).join(' · ');
      const html = h('button', { type: 'button', class: 'heat-figures', title: row.label, onclick: row.list }, figures);
      viewer.get('overlays').add(element, OVERLAY, { position: { top: -26, left: Math.min(0, element.width - 80) }, scale: { min: 0.9 }, html });
    }
  }
}
