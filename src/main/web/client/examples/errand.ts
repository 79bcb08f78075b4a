// Takes one errand from its creation to its settlement, on the sample. The README says how to run it.
import { createHmac } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { createClient } from '@baton/client';
import type { Schemas } from '@baton/client';

const [baseUrl = 'http://127.0.0.1:8080', dataFolder = 'baton-sample-data'] = process.argv.slice(2);
const secret = (name: string) => readFileSync(`${dataFolder}/${name}`, 'utf8').trim();

async function post(path: string, body: string, headers: Record<string, string>) {
  const response = await fetch(`${baseUrl}/api/v1${path}`, {
    method: 'POST',
    body,
    headers: { ...headers, 'Content-Type': 'application/json' },
  });
  if (!response.ok) throw new Error(await response.text());
  return response.json();
}

/** Your back end asks for each user's token. It would use a service key in place of the admin's password. */
async function signIn(request: Schemas['TokenRequest']) {
  const Authorization = `Basic ${btoa(`admin:${secret('admin-password')}`)}`;
  const { token } = (await post('/tokens', JSON.stringify(request), { Authorization })) as Schemas['Token'];
  return createClient({ baseUrl, token: () => token, language: 'en' });
}

/** Your cashier reports the payment, signed as a Standard Webhook. */
function pay({ orderNo, amountFen }: Schemas['ErrandView']) {
  const callback: Schemas['Callback'] = {
    type: 'payment.succeeded',
    data: { orderNo, amountFen, transactionId: `TX-${orderNo}` },
  };
  const [body, now] = [JSON.stringify(callback), String(Math.floor(Date.now() / 1000))];
  const key = Buffer.from(secret('payment-secret').replace('whsec_', ''), 'base64');
  const signature = createHmac('sha256', key).update(`${orderNo}.${now}.${body}`).digest('base64');
  return post('/callbacks/payments', body, {
    'webhook-id': orderNo,
    'webhook-timestamp': now,
    'webhook-signature': `v1,${signature}`,
  });
}

const student = await signIn({ role: 'CUSTOMER', subject: 'student-9' });
const rider = await signIn({ role: 'COURIER', subject: '9003' });

const errand = await student.post('/errands', {
  body: {
    type: 'PICKUP',
    campusId: 'sample',
    buildingId: '12',
    pickupPoint: '东门驿站',
    parcelCount: 1,
    pickupCode: 'A-17',
    recipient: { name: '收件人', phone: '13800000000' },
  },
});
await pay(errand);

const params = { orderNo: errand.orderNo };
const { receiptCode } = await student.get('/errands/{orderNo}', params);
const steps: Schemas['ErrandMessage'][] = [
  { name: 'ACCEPT' },
  { name: 'PICKUP', pickupCode: 'A-17', parcelCount: 1 },
  { name: 'DELIVER', buildingId: '12', receiptCode },
];
for (const body of steps) {
  console.log((await rider.post('/errands/{orderNo}/messages', { params, body })).status);
}
console.log((await student.post('/errands/{orderNo}/messages', { params, body: { name: 'CONFIRM_RECEIPT' } })).status);

const earning = (await rider.all('/wallet/entries')).find(({ orderNo }) => orderNo === errand.orderNo);
console.log(`The rider earned ${earning?.amountFen} fen`);
