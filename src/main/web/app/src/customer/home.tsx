import { useQuery } from '@tanstack/react-query';
import { customer, LOOK_AGAIN_MS } from '../api/people';
import { operator } from '../api/profile';
import { Box, Press } from '../platform/controls';
import { hasEnded, orderIn, type OwnOrder } from '../shared/orders';
import { pageFor, Screen } from '../shared/Screen';
import { t, word } from '../texts';
import { openPage } from '../ui/navigation';
import { Empty, Loaded } from '../ui/parts';
import { useCampuses } from './parts/campus';
import { orderErrand } from './parts/errandDraft';
import { canBeRepeated, OrderCard } from './parts/OrderCard';
import { isPayable } from './parts/paying';
import { customerTabs } from './parts/tabs';

/** Most phones at lunch are only open, and a notice refreshes them anyway. */
const IDLE_MS = 120_000;

const isUnderWay = (own: OwnOrder) => !hasEnded(orderIn(own)) || isPayable(own) || own.dueCharges.length > 0;

function Services() {
  const hints = { PICKUP: t.customer.aboutPickup, BUY: t.customer.aboutBuy, ERRAND: t.customer.aboutErrand };
  const hasCampus = useCampuses().data?.length !== 0;
  const service = (name: string, hint: string, onPress: () => unknown) => (
    <Press key={name} className="service" onPress={() => void onPress()}>
      <Box className="heading">{name}</Box>
      <Box className="service-hint">{hint}</Box>
    </Press>
  );
  return (
    <Box className="services">
      {hasCampus &&
        (['PICKUP', 'BUY', 'ERRAND'] as const).map((type) => service(word(type), hints[type], () => orderErrand(type)))}
      {hasCampus &&
        operator().offersMeals &&
        service(word('MEAL'), t.customer.aboutMeals, () => openPage('customer/shops'))}
      {operator().offersRides && service(word('RIDE'), t.customer.aboutRide, () => openPage('customer/ride'))}
    </Box>
  );
}

/** What is under way or unpaid, and the last errand, to order it again. */
async function readCurrentOrders() {
  const [open, latest] = await Promise.all([
    customer.all('/orders', { open: true }),
    customer.get('/orders', { open: false, limit: 10 }),
  ]);
  const last = latest.items.find(({ errand }) => errand && canBeRepeated(errand));
  const ended = latest.items.filter((own) => own === last || isPayable(own) || own.dueCharges.length > 0);
  return [...open.filter(({ orderNo }) => !latest.items.some((own) => own.orderNo === orderNo)), ...ended];
}

export default pageFor(customer, function Home() {
  const orders = useQuery({
    queryKey: ['CUSTOMER', customer.id(), 'current'],
    queryFn: readCurrentOrders,
    refetchInterval: ({ state }) => (state.error || state.data?.some(isUnderWay) ? LOOK_AGAIN_MS : IDLE_MS),
  });
  return (
    <Screen title={operator().name} tabs={customerTabs('customer/home')}>
      <Services />
      <Loaded query={orders}>
        {(all) =>
          all.length === 0 ? (
            <Empty>{t.customer.nothingUnderWay}</Empty>
          ) : (
            all.map((own) => <OrderCard key={own.orderNo} own={own} />)
          )
        }
      </Loaded>
    </Screen>
  );
});
