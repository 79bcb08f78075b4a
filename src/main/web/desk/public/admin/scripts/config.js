export default {
  app: { vendor: 'Baton', name: '账号管理 Admin' },
  disableWelcomeMessage: true,
};
