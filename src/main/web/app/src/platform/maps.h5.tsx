import type { Schemas } from '@baton/client';
import { useEffect } from 'react';

import type * as mini from './maps';

const TENCENT = 'https://apis.map.qq.com';

interface Picked {
  module?: string;
  latlng: Schemas['Position'];
  poiaddress: string;
  poiname: string;
}

export const hasMap: typeof mini.hasMap = ({ mapKey }) => mapKey !== null;

export const PlacePicker: typeof mini.PlacePicker = ({ mapKey, label, onEnd }) => {
  useEffect(() => {
    function onMessage({ origin, data }: MessageEvent<Picked | null>) {
      if (origin === TENCENT && data?.module === 'locationPicker')
        onEnd({ lng: data.latlng.lng, lat: data.latlng.lat, address: `${data.poiaddress} ${data.poiname}`.trim() });
    }
    addEventListener('message', onMessage);
    return () => removeEventListener('message', onMessage);
  }, [onEnd]);
  return (
    <iframe
      className="map tall"
      title={label}
      src={`${TENCENT}/tools/locpicker?search=1&type=1&referer=baton&key=${encodeURIComponent(mapKey ?? '')}`}
    />
  );
};

/** The web shows the distance alone, since a live map would need another host's scripts. */
export const DriverMap: typeof mini.DriverMap = () => null;

/** A browser goes to the cashier's page itself, and must not frame whatever an address names. */
export const OutsidePage: typeof mini.OutsidePage = () => null;
