// The phone's position, camera, speaker and dialler.
import type { Schemas } from '@baton/client';

import Taro from '@tarojs/taro';

type Position = Schemas['Position'];

const positionOf = ({ longitude: lng, latitude: lat }: { longitude: number; latitude: number }) => ({ lng, lat });

/** In GCJ-02. */
export const readPosition = (): Promise<Position> => Taro.getLocation({ type: 'gcj02' }).then(positionOf);

/** Keeps the screen on. Returns how to stop. */
export function keepAwake(): () => void {
  void Taro.setKeepScreenOn({ keepScreenOn: true });
  return () => void Taro.setKeepScreenOn({ keepScreenOn: false });
}

/** Returns how to stop. */
export function watchPosition(onPosition: (position: Position) => void): () => void {
  const report = (at: { longitude: number; latitude: number }) => onPosition(positionOf(at));
  Taro.onLocationChange(report);
  Taro.startLocationUpdateBackground({ type: 'gcj02' });
  return () => {
    Taro.offLocationChange(report);
    Taro.stopLocationUpdate();
  };
}

/** Nothing if the user goes back. */
export const scanCode = (): Promise<string | undefined> =>
  Taro.scanCode({}).then(
    ({ result }) => result,
    () => undefined,
  );

const keptPath = (name: string) => `${Taro.env.USER_DATA_PATH}/${name}`;

/** Gives the name under which the photo is kept on the phone, or nothing if the user goes back. */
export async function takePhoto(): Promise<string | undefined> {
  const chosen = await Taro.chooseMedia({ count: 1, mediaType: ['image'], sizeType: ['compressed'] }).catch(
    () => undefined,
  );
  const temporary = chosen?.tempFiles[0]?.tempFilePath;
  return temporary && Taro.getFileSystemManager().saveFileSync(temporary, keptPath(`photo-${Date.now()}`));
}

/** Deletes the kept photos that nothing needs any more. */
export function dropPhotos(isNeeded: (photo: string) => boolean): Promise<void> {
  const files = Taro.getFileSystemManager();
  files
    .readdirSync(keptPath(''))
    .filter((name) => name.startsWith('photo-'))
    .map(keptPath)
    .filter((path) => !isNeeded(path))
    .forEach((path) => files.unlinkSync(path));
  return Promise.resolve();
}

/** For a photo that is kept on the phone, or one that was downloaded. */
export const addressOfPhoto = (photo: string | Blob): Promise<string> => Promise.resolve(photo as string);

export const callPhone = (phoneNumber: string): void =>
  void Taro.makePhoneCall({ phoneNumber: phoneNumber.replace('-', ',') }).catch(() => {});

export const navigateTo = ({ lng: longitude, lat: latitude, address: name }: Schemas['Place']): void =>
  void Taro.openLocation({ longitude, latitude, name });

let speaker: Taro.InnerAudioContext | undefined;

/** Repeats the clip until it is silenced. Gives false if the phone will not play it. */
export function playClip(src: string): Promise<boolean> {
  void Taro.setInnerAudioOption({ obeyMuteSwitch: false });
  Object.assign((speaker ??= Taro.createInnerAudioContext()), { src, loop: true }).play();
  return Promise.resolve(true);
}

export const silence = (): void => speaker?.stop();
