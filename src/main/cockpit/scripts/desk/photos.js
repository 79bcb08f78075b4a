// An order's photos. They need a token, so an image cannot load them by their address.
import { blobAddress, url } from './api.js';
import { card, fault, h } from './dom.js';
import { t, time, word } from './words.js';

/** The page is drawn again on every change, and a photo never changes. */
const loaded = new Map();

function photo(orderNo, { photoId, takenBy, at }) {
  const caption = `${word(takenBy)} · ${time(at)}`;
  const link = h('a', { target: '_blank' });
  if (!loaded.has(photoId)) loaded.set(photoId, blobAddress(url`/orders/${orderNo}/photos/${photoId}`));
  loaded.get(photoId).then((address) => {
    link.href = address;
    link.append(h('img', { src: address, alt: caption }));
  }, (error) => {
    loaded.delete(photoId);
    link.append(fault(error));
  });
  return h('figure', {}, link, h('figcaption', {}, caption));
}

export const photosCard = (file) => file.photos.length > 0
  && card(t('照片', 'Photos'), null, h('div', { class: 'photos' }, file.photos.map((each) => photo(file.orderNo, each))));
