// A courier's orders: a rider's by where they are fetched and where they go, and a driver's ride.
import { useQuery } from '@tanstack/react-query';
import { useStore } from '../api/store';
import { Box, Press } from '../platform/controls';
import { OrderItems } from '../shared/dishes';
import { doorOf, type Errand, orderIn, shortNumber } from '../shared/orders';
import { t, word } from '../texts';
import { Action } from '../ui/Action';
import { bare, joined, when, yuan } from '../ui/format';
import { CallButton, Card, Empty, Hint, Loaded, Tag } from '../ui/parts';
import { useSheet } from '../ui/Sheet';
import { courierPage, CourierScreen } from './parts/CourierScreen';
import { DeliverySheet, isPurchase, PickupSheet } from './parts/handovers';
import { CancelRequest, MoreSheet } from './parts/mishaps';
import { tasksQuery } from './parts/readings';
import { type Stage, stageOf } from './parts/steps';
import { Trip } from './parts/Trip';
import { UnsentSteps } from './parts/UnsentSteps';

function groupBy(errands: Errand[], nameOf: (errand: Errand) => string) {
  const groups = new Map<string, Errand[]>();
  errands.forEach((errand) => {
    const place = bare(nameOf(errand));
    groups.set(place, [...(groups.get(place) ?? []), errand]);
  });
  return [...groups.values()] as [Errand, ...Errand[]][];
}

type Open = { sheet: 'pickup' | 'delivery' | 'more'; orderNos: string[] };

/** A menu's pickup point has the shop's address in it already. */
const placeOf = ({ pickupPoint, merchant }: Errand) =>
  joined(pickupPoint, merchant?.address && !pickupPoint.includes(merchant.address) && merchant.address);

function Task({ errand, onMore }: { errand: Errand; onMore: () => void }) {
  const {
    type,
    pickupCode,
    parcelCount,
    recipient,
    note,
    deadlineAt,
    appointmentAt,
    earningFen,
    dayNo,
    goodsBudgetFen,
    cancelRequest,
    readyAt,
  } = errand;
  const isFetching = stageOf(errand) === 'fetch';
  const due = joined(
    appointmentAt && t.courier.booked(when(appointmentAt)),
    deadlineAt && errand.status === (isFetching ? 'ACCEPTED' : 'PICKED') && t.courier.by(when(deadlineAt)),
  );
  return (
    <Box className="entry">
      <Box className="row">
        <Box className="big grow">
          {isFetching ? (pickupCode ?? (dayNo ? `#${dayNo}` : word(type))) : joined(recipient?.room, recipient?.name)}
        </Box>
        {recipient && <CallButton phone={recipient.phone} />}
        <Press className="button small" onPress={onMore}>
          {t.courier.moreActions}
        </Press>
      </Box>
      <Hint>
        {joined(
          isFetching ? doorOf(errand) : pickupCode,
          t.courier.parcels(parcelCount),
          errand.size !== 'SMALL' && word(errand.size),
          due,
          earningFen && yuan(earningFen),
          shortNumber(errand.orderNo),
        )}
      </Hint>
      {note && <Box className="note">{note}</Box>}
      <OrderItems items={errand.items} />
      <Box className="chips">
        {isFetching && isPurchase(errand) && <Tag tone="warm">{t.courier.budget(yuan(goodsBudgetFen))}</Tag>}
        {isFetching && readyAt && <Tag>{t.courier.ready}</Tag>}
        {errand.settlementHeld && <Tag tone="warm">{t.courier.withADispatcher}</Tag>}
      </Box>
      {cancelRequest?.status === 'OPEN' && <CancelRequest errand={errand} />}
    </Box>
  );
}

export default courierPage(function Tasks() {
  useStore();
  const query = useQuery(tasksQuery());
  const { open, show, close } = useSheet<Open>();
  const orders = (query.data ?? []).map(orderIn);
  const errands = query.data?.flatMap(({ errand }) => errand ?? []) ?? [];
  const chosen = errands.filter(({ orderNo }) => open?.orderNos.includes(orderNo));
  const inMore = orders.find(({ orderNo }) => open?.sheet === 'more' && open.orderNos.includes(orderNo));

  const group = (title: string, sheet: Open['sheet'], label: string, members: Errand[]) => (
    <Card key={title} title={title}>
      {members.map((errand) => (
        <Task key={errand.orderNo} errand={errand} onMore={() => show({ sheet: 'more', orderNos: [errand.orderNo] })} />
      ))}
      <Action onPress={() => show({ sheet, orderNos: members.map(({ orderNo }) => orderNo) })}>
        {members.length > 1 ? `${label} (${members.length})` : label}
      </Action>
    </Card>
  );
  const correct = ({ orderNo }: Errand, step: string) =>
    show({ sheet: step === 'PICKUP' ? 'pickup' : 'delivery', orderNos: [orderNo] });
  const at = (stage: Stage) => errands.filter((errand) => stageOf(errand) === stage);
  return (
    <CourierScreen page="courier/tasks" title={t.courier.tasks}>
      <UnsentSteps state="refused" orders={orders} onCorrect={correct} />
      <Loaded query={query}>
        {(all) => (
          <>
            {orders.every((order) => stageOf(order) === 'sent') && <Empty>{t.courier.noTasks}</Empty>}
            {all.map(
              ({ ride }) =>
                ride &&
                stageOf(ride) !== 'sent' && (
                  <Trip
                    key={ride.orderNo}
                    ride={ride}
                    onMore={() => show({ sheet: 'more', orderNos: [ride.orderNo] })}
                  />
                ),
            )}
            {groupBy(at('fetch'), ({ merchantId, pickupPoint }) => merchantId ?? pickupPoint).map((members) =>
              group(t.courier.fetchFrom(placeOf(members[0])), 'pickup', word('PICKUP_STEP'), members),
            )}
            {groupBy(at('deliver'), ({ buildingId }) => buildingId).map((members) =>
              group(t.courier.bringTo(members[0].buildingName), 'delivery', word('DELIVER'), members),
            )}
          </>
        )}
      </Loaded>
      <UnsentSteps state="waiting" orders={orders} onCorrect={correct} />
      {open?.sheet === 'pickup' && chosen.length > 0 && <PickupSheet errands={chosen} onClose={close} />}
      {open?.sheet === 'delivery' && chosen.length > 0 && <DeliverySheet errands={chosen} onClose={close} />}
      {inMore && <MoreSheet order={inMore} onClose={close} />}
    </CourierScreen>
  );
});
