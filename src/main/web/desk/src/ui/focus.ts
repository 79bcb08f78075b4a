// Keeps a keyboard user's place when the row that they were on disappears.

let place: { element: Element; successor: () => HTMLElement | null | undefined } | undefined;

export function rememberPlace(element: Element, successor: () => HTMLElement | null | undefined) {
  place = { element, successor };
}

export function restorePlace() {
  if (place && !place.element.isConnected && document.activeElement === document.body) {
    place.successor()?.focus({ preventScroll: true });
  }
}
