// Stands in for the page of an operator's cashier.
import { partOf, post } from './page';

const { orderNo, chargeNo, amountFen, returnUrl = '' } = Object.fromEntries(new URLSearchParams(location.search));

/** Only into the app on this host, whatever the address asks for. */
const leave = () => location.replace(`/app/${new URL(returnUrl, location.href).hash}`);

async function pay() {
  const answer = await post('cashier', { orderNo, chargeNo, amountFen: Number(amountFen) }).catch(() => undefined);
  if (answer?.ok) return leave();
  partOf('[role=alert]').textContent = answer
    ? ((await answer.json()) as { detail: string }).detail
    : '网络不通 No connection';
}

partOf('output').textContent = `¥${(Number(amountFen) / 100).toFixed(2)}`;
partOf('#pay').onclick = pay;
partOf('#leave').onclick = leave;
