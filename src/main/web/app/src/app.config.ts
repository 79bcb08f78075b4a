export default {
  pages: ['pages/start', 'pages/checkout'],
  subPackages: [
    {
      root: 'customer',
      pages: [
        'home',
        'errand',
        'shops',
        'shop',
        'meal',
        'ride',
        'order',
        'orders',
        'me',
        'addresses',
        'wallet',
        'apply',
      ],
    },
    { root: 'courier', pages: ['pool', 'tasks', 'me', 'wallet', 'history'] },
    { root: 'merchant', pages: ['orders', 'menu', 'dish', 'me', 'hours', 'history', 'ratings', 'wallet'] },
  ],
  animation: false,
  window: { navigationBarBackgroundColor: '#ffffff', navigationBarTextStyle: 'black', backgroundColor: '#f3f4f6' },
  permission: { 'scope.userLocation': { desc: '用于确定上车点、就近派单和计算里程' } },
  requiredPrivateInfos: ['getLocation', 'chooseLocation', 'onLocationChange', 'startLocationUpdateBackground'],
  requiredBackgroundModes: ['location'],
};
