// Gives an app the world that a desk does not have: a place, a road and a dead spot. The app knows nothing of it.
import gcoord from 'gcoord';

const PICKUP = { lng: 121.474, lat: 31.23 };
const METERS_IN_A_DEGREE = 111_195;
/** Just under the speed at which Baton stops believing a track. */
const METERS_A_SECOND = 45;
const ROAD_METERS = 10_000;

/** Returns what to call each time the frame has loaded a page. */
export function surround(frame: HTMLIFrameElement, deadSpot: HTMLInputElement, startMeters: number) {
  let metersNorth = startMeters;
  const shows = (selector: string) => frame.contentDocument?.querySelector(selector);

  // A driver goes north: first to the passenger, then to the sample's saved destination.
  setInterval(() => {
    if (shows('.trip-approach')) metersNorth = Math.min(0, metersNorth + METERS_A_SECOND);
    else if (shows('.trip-drive')) metersNorth = Math.min(ROAD_METERS, metersNorth + METERS_A_SECOND);
    else if (shows('.footer')) metersNorth = startMeters;
  }, 1000);

  deadSpot.onchange = () => deadSpot.checked || frame.contentWindow?.dispatchEvent(new Event('online'));

  frame.onload = () => {
    const phone = frame.contentWindow as Window;
    const reach = phone.fetch.bind(phone);
    phone.fetch = (...request) => (deadSpot.checked ? Promise.reject(new TypeError('No signal')) : reach(...request));
    phone.navigator.geolocation.getCurrentPosition = (found) => {
      const [longitude, latitude] = gcoord.transform(
        [PICKUP.lng, PICKUP.lat + metersNorth / METERS_IN_A_DEGREE],
        gcoord.GCJ02,
        gcoord.WGS84,
      );
      found({ coords: { longitude, latitude } } as GeolocationPosition);
    };
  };
}
