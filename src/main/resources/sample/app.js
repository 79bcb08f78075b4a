// One errand, as its customer and as its rider. Only the two calls to /sample are not the public API:
// they stand for the operator's own sign-in and cashier.
import { client } from './baton.js';

const $ = (id) => document.getElementById(id);
const operator = (path) => fetch(`/sample/${path}`, { method: 'POST', headers: { 'Content-Type': 'application/json' } });

const tokens = await (await operator('sign-in')).json();
const [customer, rider] = [client(tokens.customer), client(tokens.rider)];
const yuan = (fen) => `¥${(fen / 100).toFixed(2)}`;
let orderNo;

const STATUS = {
  CREATED: '待支付 Unpaid', PAID: '待接单 In the pool', ACCEPTED: '待取件 Accepted', PICKED: '配送中 On its way',
  DELIVERED: '已送达 Delivered', COMPLETED: '已完成 Completed', CANCELLED: '已取消 Cancelled', FAILED: '已终止 Failed',
};

/** The server says what may be sent, so the app repeats none of its rules. */
async function show() {
  if (!orderNo) return;
  // A rider cannot read an order that is neither in the pool nor theirs.
  const unseen = () => ({ allowedMessages: [] });
  const [order, riders, wallet] = await Promise.all([customer.get(`/errands/${orderNo}`), rider.get(`/errands/${orderNo}`).catch(unseen), rider.get('/wallet')]);
  $('number').textContent = orderNo;
  $('status').textContent = STATUS[order.status] ?? order.status;
  $('pay').textContent = `支付 Pay ${yuan(order.amountFen)}`;
  $('wallet').textContent = `钱包 Wallet ${yuan(wallet.availableFen)} · 冻结 on hold ${yuan(wallet.heldFen)}`;
  $('code').textContent = `收货码，送达时告诉骑手 Tell the rider this code: ${order.receiptCode}`;
  $('code').hidden = !order.receiptCode || order.status !== 'PICKED';
  $('confirm').hidden = !order.allowedMessages.includes('CONFIRM_RECEIPT');
  $('place').hidden = true;
  $('order').hidden = false;
  $('pay').hidden = order.status !== 'CREATED';
  $('again').hidden = order.deadlineAt !== null;
  $('rider').hidden = order.status === 'CREATED';
  for (const name of ['ACCEPT', 'PICKUP', 'DELIVER']) {
    // DELIVER stays a step longer, to let the newcomer scan twice.
    $(name).hidden = !riders.allowedMessages.includes(name) && !(name === 'DELIVER' && order.status === 'DELIVERED');
  }
}

/** A refusal and a duplicate both come with a sentence to show. */
function on(id, act) {
  const element = $(id);
  const isForm = element instanceof HTMLFormElement;
  element.addEventListener(isForm ? 'submit' : 'click', async (event) => {
    event.preventDefault();
    const answer = await act(isForm ? Object.fromEntries(new FormData(element)) : {}).catch((error) => ({ detail: error.message }));
    $('answer').textContent = answer?.detail ?? '';
    $('answer').hidden = !answer?.detail;
    await show();
  });
}

on('place', async (typed) => {
  const recipient = { name: '收件人', phone: '13800005678' };
  ({ orderNo } = await customer.post('/errands', { type: 'PICKUP', campusId: 'sample', pickupPoint: '东门快递驿站', parcelCount: 1, recipient, ...typed }));
});
on('pay', async () => (await operator(`cashier/${orderNo}`)).json());
on('confirm', () => customer.post(`/errands/${orderNo}/messages`, { name: 'CONFIRM_RECEIPT' }));
on('again', async () => location.reload());
for (const name of ['ACCEPT', 'PICKUP', 'DELIVER']) {
  on(name, (typed) => rider.post(`/errands/${orderNo}/messages`, { name, ...typed, ...(name === 'PICKUP' && { parcelCount: 1 }) }));
}

for (const [who, person] of [['顾客 Customer', customer], ['骑手 Rider', rider]]) {
  person.listen((frame) => {
    if (frame.text && frame.orderNo === orderNo) {
      $('feed').prepend(Object.assign(document.createElement('li'), { textContent: `${who}: ${frame.text}` }));
    }
    if (frame.orderNo === orderNo || frame.type === 'pool.changed') show();
  });
}

const { buildings } = await customer.get('/campuses/sample');
for (const select of document.querySelectorAll('select')) {
  select.append(...buildings.map(({ id, name }) => new Option(name, id, false, id === '12')));
}
