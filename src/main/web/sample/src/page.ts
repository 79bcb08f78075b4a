export const partOf = <Part extends Element = HTMLElement>(selector: string, within: ParentNode = document) =>
  within.querySelector(selector) as Part;

/** JSON, which another site cannot post here. */
export const post = (path: string, body: object = {}) =>
  fetch(`/sample/${path}`, {
    method: 'POST',
    headers: { 'Content-Type': 'application/json' },
    body: JSON.stringify(body),
  });
