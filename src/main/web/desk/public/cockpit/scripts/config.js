export default {
  app: { vendor: 'Baton', name: '调度台 Dispatch' },
  disableWelcomeMessage: true,
  customScripts: ['scripts/desk.js'],
};
