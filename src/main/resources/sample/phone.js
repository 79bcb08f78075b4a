// What every phone on the page has: a connection, a switch to go offline, the last answer and the last notice.
import { Refusal } from './client.js';
import { connect } from './connection.js';
import { follow, showPlace } from './diagram.js';
import { tokenOf } from './operator.js';
import { showExchange } from './requests.js';

const LOOK_AGAIN_MS = 3000;
const DOUBLE_TAP_MS = 1500;
const STATUS = {
  CREATED: '待支付 Unpaid', PAID: '待接单 In the pool', ACCEPTED: '待取件 Accepted', PICKED: '配送中 On its way',
  DELIVERED: '已送达 Delivered', DISPATCHING: '找司机 Finding a driver', AWAIT_CAR: '司机赶来 Driver coming',
  IN_SERVICE: '行程中 On the road', IN_REVIEW: '核对车费 Fare in review', AWAIT_PAYMENT: '待付车费 Fare due',
  COMPLETED: '已完成 Completed', CANCELLED: '已取消 Cancelled', FAILED: '已终止 Failed',
};

export const yuan = (fen) => `¥${(fen / 100).toFixed(2)}`;
export const isOpen = (order) => order && !['COMPLETED', 'CANCELLED', 'FAILED'].includes(order.status);

/** The server holds the state, so `draw` reads all that it shows, and a reload carries on. */
export function phone(name, title, template, draw) {
  const screen = document.getElementById('phone').content.firstElementChild.cloneNode(true);
  const part = (selector) => screen.querySelector(selector);
  screen.id = name;
  part('h2').textContent = title;
  part('.app').append(document.getElementById(template).content.cloneNode(true));
  document.querySelector('.phones').append(screen);

  const onExchange = (exchange) => showExchange(title, exchange);
  const api = connect({ name, token: (renew) => tokenOf(name, renew), onChange, onExchange });
  let drawing = Promise.resolve();
  let reachable = true;
  let lastTap;

  function showConnection() {
    const waiting = api.unanswered();
    const trouble = !api.isOnline() ? '已离线 Offline.' : !reachable && '连不上或未能登录，正在重试。请确认 Baton 在运行。No connection or no sign-in. Trying again; is Baton running?';
    part('.connection').textContent = [trouble, waiting > 0 && `${waiting} 条待发送 to send…`].filter(Boolean).join(' ');
  }

  function onChange(frame) {
    if (frame?.text) part('.notice').textContent = `通知 Notice: ${frame.text}`;
    showConnection();
    drawing = drawing.then(draw).then(() => true, () => false).then((drawn) => {
      reachable = drawn;
      showConnection();
    });
  }

  function say(kind, text) {
    part('.answer').className = `answer ${kind}`;
    part('.answer').textContent = text;
  }

  /** Buttons never move or vanish, so a second tap repeats the first and does nothing else. */
  function on(action, act) {
    part(`[data-action=${action}]`).onclick = async () => {
      say('busy', '发送中 Sending…');
      try {
        const answer = await act();
        follow(answer.taskId ?? answer.orderNo);
        if (answer.duplicate) say('duplicate', `重复，未再执行 A duplicate: nothing was done twice. ${answer.detail ?? ''}`);
        else say('applied', '已受理 Taken');
      } catch (error) {
        say('refused', error instanceof Refusal ? error.message : '没有收到答复，请再按一次 No answer. Tap again.');
      }
      onChange();
    };
  }

  function showOrder(process, order, about) {
    part('.number').textContent = order?.orderNo ?? '暂无订单 No order';
    part('.status').textContent = order?.awaitsMerchant ? '待商家接单 With the shop' : STATUS[order?.status] ?? '';
    part('.about').textContent = about || '';
    if (order) showPlace(process, order.orderNo, order.awaitsMerchant ? 'AWAITS_MERCHANT' : order.status);
  }

  /** The server says what is due now. The other buttons are dimmed and still work, to try a step out of order. */
  function offer(due) {
    screen.querySelectorAll('[data-action]').forEach((button) => button.classList.toggle('due', due.includes(button.dataset.action)));
  }

  function need(order) {
    if (!order) throw new Refusal(404, { detail: '还没有订单 There is no order yet' });
    return order.orderNo;
  }

  /** An intent's name stays the same until the order that it makes has ended. `orders` is undefined before the first read. */
  async function place(route, orders, body) {
    const known = orders ?? (await api.get(`/${route}?limit=20`)).items;
    return api.post(`order after ${known.find((order) => !isOpen(order))?.orderNo}`, `/${route}`, body);
  }

  /** A scan carries its own time, since it may be uploaded much later. */
  function send(route, order, message, fields) {
    // The first tap may have ended its order and brought the next one onto the screen.
    const doubleTap = lastTap?.message === message && Date.now() - lastTap.at < DOUBLE_TAP_MS;
    const orderNo = doubleTap ? lastTap.orderNo : need(order);
    lastTap = { message, orderNo, at: Date.now() };
    return api.post(`${message} ${orderNo}`, `/${route}/${orderNo}/messages`, { name: message, ...fields, occurredAt: new Date().toISOString() });
  }

  part('.offline').onchange = (event) => api.setOnline(!event.target.checked);
  api.start();
  // A push is only a hint to read again, and not every change has one.
  setInterval(onChange, LOOK_AGAIN_MS);
  queueMicrotask(onChange);
  return { api, part, on, place, send, need, showOrder, offer, onExchange };
}
