import { customer } from '../api/people';
import { Pages } from '../shared/Pages';
import { pageFor, Screen } from '../shared/Screen';
import { t } from '../texts';
import { OrderCard } from './parts/OrderCard';
import { customerTabs } from './parts/tabs';

export default pageFor(customer, function Orders() {
  return (
    <Screen title={t.customer.orders} tabs={customerTabs('customer/orders')}>
      <Pages
        person={customer}
        name="orders"
        read={(paging) => customer.get('/orders', paging)}
        empty={t.customer.noOrders}
      >
        {(own) => <OrderCard key={own.orderNo} own={own} />}
      </Pages>
    </Screen>
  );
});
