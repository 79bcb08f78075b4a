// Starts Swagger UI for the sample: the tour comes first, and its people are signed in already.
window.onload = async () => {
  const signIn = await fetch('/sample/sign-in', { method: 'POST', headers: { 'Content-Type': 'application/json' } });
  const tokens = await signIn.json();
  const ui = SwaggerUIBundle({
    dom_id: '#swagger-ui',
    urls: [{ name: '导览 A tour', url: '/sample/tour.yaml' }, { name: '全部接口 The whole API', url: '/v3/api-docs' }],
    presets: [SwaggerUIBundle.presets.apis, SwaggerUIStandalonePreset],
    layout: 'StandaloneLayout',
    tagsSorter: 'alpha',
    tryItOutEnabled: true,
    validatorUrl: null,
    onComplete: () => Object.entries(tokens).forEach(([person, token]) => ui.preauthorizeApiKey(person, token)),
  });
};
