// Starts Swagger UI for the sample: the tour comes first, and its people are signed in already.
window.onload = async () => {
  const signIn = await fetch('/sample/sign-in', { method: 'POST', headers: { 'Content-Type': 'application/json' } });
  const tokens = await signIn.json();
  const urls = [{ name: '导览 A tour', url: '/sample/tour.yaml' }, { name: '全部接口 The whole API', url: '/v3/api-docs' }];
  const ui = SwaggerUIBundle({
    dom_id: '#swagger-ui',
    urls,
    'urls.primaryName': urls[sessionStorage.getItem('baton.document') ?? 0].name,
    requestInterceptor: (request) => giveEachExampleItsKey(fillInTheReceiptCode(request)),
    responseInterceptor: noteTheReceiptCode,
    presets: [SwaggerUIBundle.presets.apis, SwaggerUIStandalonePreset],
    layout: 'StandaloneLayout',
    tagsSorter: 'alpha',
    tryItOutEnabled: true,
    validatorUrl: null,
    onComplete: () => Object.entries(tokens).forEach(([person, token]) => ui.preauthorizeApiKey(person, token)),
  });
};

// The tour's delivery needs a code that only its first answer has.
let receiptCode;
function noteTheReceiptCode(response) {
  receiptCode = response.body?.receiptCode ?? receiptCode;
  return response;
}

function fillInTheReceiptCode(request) {
  if (typeof request.body === 'string') request.body = request.body.replace('from the first answer', receiptCode);
  return request;
}

// A route shows one key for all of its examples. Execute twice is a retry, but another example is another request.
const keys = {};
function giveEachExampleItsKey(request) {
  const shown = request.headers['Idempotency-Key'];
  if (/^[a-zA-Z]+-1$/.test(shown)) request.headers['Idempotency-Key'] = keys[request.url + request.body] ??= `${shown}-${Date.now()}`;
  return request;
}

// Swagger UI keeps bodies by path, so the tour's would turn up in the whole API. A new page has none.
document.addEventListener('change', (event) => {
  if (event.target.id !== 'select') return;
  sessionStorage.setItem('baton.document', event.target.selectedIndex);
  location.reload();
}, true);
