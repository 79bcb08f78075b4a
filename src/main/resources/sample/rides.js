// The passenger's phone, and a driver's.
import { pay } from './operator.js';
import { isOpen, phone, yuan } from './phone.js';

const PICKUP = { lng: 121.474, lat: 31.23 };
const RIDE = { pickup: { ...PICKUP, address: '饭店门口' }, destination: { lng: 121.474, lat: 31.32, address: '小区南门' }, phone: '13800005679' };
/** Beyond the reach of an offer to the nearest driver, so that a ride is open to both at once. */
const WAITING_AT = { lng: 121.474, lat: 31.194 };
const REPORT_EVERY_MS = 60_000;

export function passenger(name, title) {
  let rides;
  const { api, on, place, send, need, showOrder, offer, onExchange } = phone(name, title, 'passenger-app', async () => {
    rides = (await api.get('/rides?limit=20')).items;
    const [ride] = rides;
    showOrder('ride', ride, [ride?.courier?.name, ride?.amountFen && yuan(ride.amountFen), ride?.endReason].filter(Boolean).join(' · '));
    offer(isOpen(ride) ? [...ride.allowedMessages, ride.payable && 'PAY'] : ['PLACE']);
  });

  on('PLACE', () => place('rides', rides, RIDE));
  on('PAY', () => pay(need(rides?.[0]), onExchange));
  on('CANCEL', () => send('rides', rides?.[0], 'CANCEL'));
}

export function driver(name, title) {
  let ride;
  let reportedAt = 0;
  const { api, on, send, need, showOrder, offer } = phone(name, title, 'driver-app', async () => {
    if (Date.now() - reportedAt > REPORT_EVERY_MS) {
      await api.put('/couriers/me/presence', { online: true, position: WAITING_AT });
      reportedAt = Date.now();
    }
    const [mine, pool] = await Promise.all(['/rides?open=true', '/pool'].map(api.get));
    const listed = pool.items.at(-1);
    ride = listed ? { ...listed, status: 'DISPATCHING', allowedMessages: ['ACCEPT'] } : mine.items[0];
    showOrder('ride', ride, ride?.summary ?? (ride?.amountFen && yuan(ride.amountFen)));
    offer(ride?.allowedMessages ?? []);
  });

  // A claim is queued, and its result comes as a notice.
  on('ACCEPT', () => api.post(`claim ${need(ride)}`, `/pool/${ride.orderNo}/claims`, {}));
  on('ARRIVE', () => send('rides', ride, 'ARRIVE', { position: PICKUP }));
  on('START', () => send('rides', ride, 'START', { position: PICKUP }));
  on('FINISH', () => send('rides', ride, 'FINISH', { distanceMeters: 10_200 }));
}
