import type { Schemas } from '@baton/client';
import { Map, WebView } from '@tarojs/components';
import { type ReactNode, useEffect, useRef } from 'react';

import Taro from '@tarojs/taro';

type Place = Schemas['Place'];

export const hasMap: (profile: Schemas['AppProfile']) => boolean = () => true;

/** Opens as it is shown, and ends with a place or with none. */
export function PlacePicker({
  onEnd,
}: {
  mapKey: string | null;
  label: string;
  onEnd: (place?: Place) => void;
}): ReactNode {
  const end = useRef(onEnd);
  useEffect(() => {
    Taro.chooseLocation({}).then(
      ({ longitude, latitude, address, name }) =>
        end.current({ lng: Number(longitude), lat: Number(latitude), address: `${address} ${name}`.trim() }),
      () => end.current(),
    );
  }, []);
  return null;
}

export function DriverMap({ driver, target }: { driver: Schemas['Position']; target: Schemas['Position'] }): ReactNode {
  const points = [driver, target].map(({ lng: longitude, lat: latitude }) => ({ longitude, latitude }));
  return (
    <Map
      className="map"
      longitude={driver.lng}
      latitude={driver.lat}
      includePoints={points}
      markers={points.map((point, id) => ({ ...point, id, iconPath: '', width: 20, height: 28 }))}
      onError={() => {}}
    />
  );
}

export const OutsidePage = ({ url }: { url: string }): ReactNode => <WebView src={url} />;
