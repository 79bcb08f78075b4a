// Camunda's loader would give up on a script after 7 seconds, and leave its spinner on the page for ever.
window.require.config({ waitSeconds: 0 });

export default {
  app: { vendor: 'Baton', name: '我的账号 My account' },
  disableWelcomeMessage: true,
};
