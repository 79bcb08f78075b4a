// An order's photos. They need a token, so an image cannot load them by their address.
import { picture, url } from './api.js';
import { card, fault, h } from './dom.js';
import { t, time, word } from './words.js';

/** The page is drawn again on every change, and a photo never changes. */
const loaded = new Map();

function enlarge(address, caption) {
  const dialog = h('dialog', { class: 'desk photo', onclick: () => dialog.close(), onclose: () => dialog.remove() }, h('img', { src: address, alt: caption }));
  document.body.append(dialog);
  dialog.showModal();
}

function photo(orderNo, { photoId, takenBy, at }) {
  const caption = `${word(takenBy)} · ${time(at)}`;
  const figure = h('figure', {}, h('figcaption', {}, caption));
  if (!loaded.has(photoId)) loaded.set(photoId, picture(url`/orders/${orderNo}/photos/${photoId}`));
  loaded.get(photoId).then((address) => {
    figure.prepend(h('button', { type: 'button', onclick: () => enlarge(address, caption) }, h('img', { src: address, alt: caption })));
  }, (error) => {
    loaded.delete(photoId);
    figure.prepend(fault(error));
  });
  return figure;
}

export const photosCard = (file) => file.photos.length > 0
  && card(t('照片', 'Photos'), null, h('div', { class: 'photos' }, file.photos.map((each) => photo(file.orderNo, each))));
