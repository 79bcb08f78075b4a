import { t } from '../../texts';

export const customerTabs = (current: string) => ({
  current,
  all: [
    { page: 'customer/home', label: t.customer.home },
    { page: 'customer/orders', label: t.customer.orders },
    { page: 'customer/me', label: t.common.me },
  ],
});
