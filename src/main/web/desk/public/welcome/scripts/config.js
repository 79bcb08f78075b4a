export default {
  app: { vendor: 'Baton', name: '我的账号 My account' },
  disableWelcomeMessage: true,
};
