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

const METERS_IN_A_DEGREE = 111_195;
const RINGS_IN_METERS = [300, 1200, 3000];

/** Near distances get more room, so that the last few hundred metres can be seen. */
const radiusOf = (meters: number) => 80 * Math.sqrt(Math.min(1, meters / 3000));

/** The car's bearing and distance with north up, but no streets: a live map would need another host's scripts. */
export const DriverMap: typeof mini.DriverMap = ({ driver, target }) => {
  const east = (driver.lng - target.lng) * Math.cos((target.lat * Math.PI) / 180);
  const north = driver.lat - target.lat;
  const bearing = Math.atan2(east, north);
  const radius = radiusOf(Math.hypot(east, north) * METERS_IN_A_DEGREE);
  return (
    <svg className="map bearing" viewBox="-90 -90 180 180" aria-hidden>
      {RINGS_IN_METERS.map((meters) => (
        <circle key={meters} className="ring" r={radiusOf(meters)} />
      ))}
      <circle className="target" r={5} />
      <circle
        className="car"
        r={8}
        style={{ transform: `translate(${radius * Math.sin(bearing)}px, ${-radius * Math.cos(bearing)}px)` }}
      />
    </svg>
  );
};

/** A browser goes to the cashier's page itself, and must not frame whatever an address names. */
export const OutsidePage: typeof mini.OutsidePage = () => null;
