// The shop's phone. It stands for the shop's back end, its app and its printer, which fetches its tickets.
import { showPlace } from './diagram.js';
import { ERRAND } from './errands.js';
import { isOpen, phone, yuan } from './phone.js';

const PRINTER = 'counter';
const ITEMS = [{ name: '红烧牛肉面', quantity: 2, priceFen: 1200 }, { name: '豆浆', quantity: 1, priceFen: 350 }];
const MEAL = { ...ERRAND, type: 'BUY', pickupPoint: '二食堂面馆', pickupCode: undefined, customerId: 'newcomer', items: ITEMS };
const TICKET = {
  PENDING: '等待打印 Waiting for the printer',
  SENT: '已发出，等确认最多 30 秒 Sent; Baton waits 30 s for proof',
  UNKNOWN: '结果未知，不会自动重打 Unknown, and never sent again by itself.',
  CONFIRMED: '已打印 Printed',
  NOT_PRINTED: '未打印 Not printed',
};

export function shop(name, title) {
  let orders;
  let ticket;
  const { api, part, on, place, send, showOrder, offer } = phone(name, title, 'shop-app', async () => {
    orders = (await api.get('/errands?limit=20')).items;
    [ticket] = (await api.get('/print-tasks?limit=1')).items;
    showOrder('errand', orders[0], orders[0] && yuan(orders[0].goodsFen));
    offer(['TICKET', ...(isOpen(orders[0]) ? orders[0].allowedMessages : ['SELL'])]);
    if (ticket) showTicket(ticket.status === 'PENDING' && ticket.sentAt ? 'SENT' : ticket.status);
    await print();
  });

  function showTicket(stage) {
    part('.ticket').textContent = TICKET[stage];
    part('.cockpit').hidden = stage !== 'UNKNOWN';
    showPlace('print', ticket.taskId, stage);
  }

  async function print() {
    const job = await api.poll(`/printers/${PRINTER}/pulls`);
    if (!job) return;
    part('.paper').textContent = job.text;
    if (!part('.silent').checked) await api.post(`confirm ${job.taskId}`, `/print-tasks/${job.taskId}/messages`, { name: 'CONFIRM' });
  }

  on('SELL', () => place('errands', orders, MEAL));
  on('MERCHANT_ACCEPT', () => send('errands', orders?.[0], 'MERCHANT_ACCEPT'));
  part('.sale').value = `POS-${Date.now() % 1_000_000}`;
  on('TICKET', () => {
    const orderNo = part('.sale').value;
    return api.post(`ticket ${orderNo}`, '/print-tasks', { orderNo, printerId: PRINTER, ticket: { title: '二食堂面馆', items: ITEMS } });
  });
}
