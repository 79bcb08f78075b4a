// Lists the requests that the phones have sent, newest first.

const MOST = 30;
const list = document.querySelector('.requests');

function outcomeOf({ status, answer }) {
  if (status >= 400) return ['refused', answer.code];
  return answer.duplicate ? ['duplicate', 'duplicate'] : ['applied', answer.status];
}

export function showExchange(who, exchange) {
  const item = document.getElementById('exchange').content.firstElementChild.cloneNode(true);
  const [style, outcome] = outcomeOf(exchange);
  const texts = {
    '.who': who,
    '.outcome': `${exchange.status} ${outcome}`,
    '.request': [`${exchange.method} /api/v1${exchange.path}`, exchange.key && `Idempotency-Key: ${exchange.key}`, JSON.stringify(exchange.body)].filter(Boolean).join('\n'),
    '.reply': JSON.stringify(exchange.answer, null, 2),
  };
  Object.entries(texts).forEach(([selector, text]) => (item.querySelector(selector).textContent = text));
  item.querySelector('.outcome').classList.add(style);
  list.prepend(item);
  list.children[MOST]?.remove();
}
