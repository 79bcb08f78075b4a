import { BarcodeDetector, prepareZXingModule, purgeZXingModule } from 'barcode-detector/ponyfill';
import gcoord from 'gcoord';
import { del, get, keys, set } from 'idb-keyval';
import type * as mini from './device';

const WATCH_EVERY_MS = 4000;
const PHOTO_PIXELS = 1280;
const FROM_BATON = { locateFile: (name: string) => `/app/${name}` };

export const readPosition: typeof mini.readPosition = async () => {
  const { coords } = await new Promise<GeolocationPosition>((found, failed) =>
    navigator.geolocation.getCurrentPosition(found, failed, {
      enableHighAccuracy: true,
      timeout: 10_000,
      maximumAge: 2000,
    }),
  );
  const [lng, lat] = gcoord.transform([coords.longitude, coords.latitude], gcoord.WGS84, gcoord.GCJ02);
  return { lng, lat };
};

// A browser drops the lock whenever the page is hidden.
export const keepAwake: typeof mini.keepAwake = () => {
  let lock: Promise<WakeLockSentinel | undefined> | undefined;
  const ask = () => void (document.hidden || (lock = navigator.wakeLock?.request().catch(() => undefined)));
  ask();
  document.addEventListener('visibilitychange', ask);
  return () => {
    document.removeEventListener('visibilitychange', ask);
    void lock?.then((held) => held?.release());
  };
};

// A browser's own watch is silent while the phone stands still, and a waiting driver's position must stay fresh.
export const watchPosition: typeof mini.watchPosition = (onPosition) => {
  const look = () => void readPosition().then(onPosition, () => {});
  const timer = setInterval(look, WATCH_EVERY_MS);
  look();
  return () => clearInterval(timer);
};

function chooseImage(fromCamera: boolean) {
  const picker = Object.assign(
    document.createElement('input'),
    { type: 'file', accept: 'image/*', hidden: true },
    fromCamera && { capture: 'environment' },
  );
  document.body.append(picker);
  picker.click();
  return new Promise<File | undefined>((chosen) =>
    ['change', 'cancel'].forEach((event) => picker.addEventListener(event, () => chosen(picker.files?.[0]))),
  ).finally(() => picker.remove());
}

// Safari and WeChat's browser read no barcodes themselves. The reader is fetched at the first scan.
export const scanCode: typeof mini.scanCode = async () => {
  const file = await chooseImage(true);
  if (!file) return undefined;
  await prepareZXingModule({ overrides: FROM_BATON, fireImmediately: true }).catch((error: unknown) => {
    purgeZXingModule();
    throw error;
  });
  return (await new BarcodeDetector().detect(file))[0]?.rawValue ?? '';
};

export const takePhoto: typeof mini.takePhoto = async () => {
  const file = await chooseImage(false);
  if (!file) return undefined;
  const image = await createImageBitmap(file);
  const scale = Math.min(1, PHOTO_PIXELS / Math.max(image.width, image.height));
  const canvas = Object.assign(document.createElement('canvas'), {
    width: image.width * scale,
    height: image.height * scale,
  });
  const brush = Object.assign(canvas.getContext('2d') as CanvasRenderingContext2D, { fillStyle: 'white' });
  // A JPEG would show what is transparent as black.
  brush.fillRect(0, 0, canvas.width, canvas.height);
  brush.drawImage(image, 0, 0, canvas.width, canvas.height);
  const name = `photo-${Date.now()}`;
  await set(name, await new Promise((encoded) => canvas.toBlob(encoded, 'image/jpeg', 0.7)));
  return name;
};

export const dropPhotos: typeof mini.dropPhotos = async (isNeeded) => {
  await Promise.all((await keys<string>()).filter((name) => !isNeeded(name)).map((name) => del(name)));
};

export const addressOfPhoto: typeof mini.addressOfPhoto = async (photo) =>
  URL.createObjectURL(typeof photo === 'string' ? ((await get<Blob>(photo)) ?? new Blob()) : photo);

export const callPhone: typeof mini.callPhone = (phone) => location.assign(`tel:${phone.replace('-', ',')}`);

export const navigateTo: typeof mini.navigateTo = ({ lng, lat, address }) =>
  void open(
    `https://apis.map.qq.com/uri/v1/marker?marker=coord:${lat},${lng};title:${encodeURIComponent(address)};addr:${encodeURIComponent(address)}`,
    '_blank',
    'noreferrer',
  );

const speaker = Object.assign(new Audio(), { loop: true });

export const playClip: typeof mini.playClip = (src) =>
  Object.assign(speaker, { src })
    .play()
    .then(
      () => true,
      ({ name }: Error) => name !== 'NotAllowedError',
    );

export const silence: typeof mini.silence = () => speaker.pause();
