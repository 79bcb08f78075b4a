import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { customer, LOOK_AGAIN_MS } from '../api/people';
import { operator } from '../api/profile';
import { Box, Press } from '../platform/controls';
import type { OwnOrder } from '../shared/orders';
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

const isOwing = (own: OwnOrder) => isPayable(own) || own.dueCharges.length > 0;

/** What is under way or unpaid, and the last errand, to order it again. */
function useCurrentOrders() {
  const open = useQuery({
    queryKey: ['CUSTOMER', customer.id(), 'open'],
    queryFn: () => customer.all('/orders', { open: true }),
    refetchInterval: ({ state }) => (state.error || state.data?.length ? LOOK_AGAIN_MS : IDLE_MS),
  });
  const latest = useQuery({
    // With the open orders in its key, it is read again when one of them ends.
    queryKey: ['CUSTOMER', customer.id(), 'ended', open.data?.map(({ orderNo }) => orderNo)],
    queryFn: async () => (await customer.get('/orders', { open: false, limit: 10 })).items,
    enabled: open.data !== undefined,
    placeholderData: keepPreviousData,
    refetchInterval: ({ state }) => (state.error || state.data?.some(isOwing) ? LOOK_AGAIN_MS : false),
  });
  const ended = latest.data ?? [];
  const last = ended.find(({ errand }) => errand && canBeRepeated(errand));
  const current = [
    ...(open.data ?? []).filter(({ orderNo }) => !ended.some((own) => own.orderNo === orderNo)),
    ...ended.filter((own) => own === last || isOwing(own)),
  ];
  return { query: open.data ? latest : open, current };
}

export default pageFor(customer, function Home() {
  const { query, current } = useCurrentOrders();
  return (
    <Screen title={operator().name} tabs={customerTabs('customer/home')}>
      <Services />
      <Loaded query={query}>
        {() =>
          current.length === 0 ? (
            <Empty>{t.customer.nothingUnderWay}</Empty>
          ) : (
            current.map((own) => <OrderCard key={own.orderNo} own={own} />)
          )
        }
      </Loaded>
    </Screen>
  );
});
