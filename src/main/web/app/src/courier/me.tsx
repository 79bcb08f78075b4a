import { useQuery } from '@tanstack/react-query';
import { courier } from '../api/people';
import { useStore } from '../api/store';
import { Box } from '../platform/controls';
import { HelpItems, SignOutItem } from '../shared/menus';
import { AverageRating, shortNumber } from '../shared/orders';
import { t, word } from '../texts';
import { joined, when, yuan } from '../ui/format';
import { openPage, startAs } from '../ui/navigation';
import { Card, Hint, Line, Loaded, MenuItem, Tag } from '../ui/parts';
import { courierPage, CourierScreen } from './parts/CourierScreen';
import { selfQuery } from './parts/readings';
import { queue } from './parts/steps';

function Takings() {
  const takings = useQuery(courier.query('/takings'));
  const balance = useQuery(courier.query('/wallet')).data;
  return (
    <Loaded query={takings}>
      {({ items: [today] }) => (
        <Card>
          <Hint>{t.courier.todaysTakings(today?.orders ?? 0)}</Hint>
          <Box className="huge">{yuan(today?.earnedFen ?? 0)}</Box>
          <Line name={t.courier.goodsRepaid}>{today?.goodsFen ? yuan(today.goodsFen) : null}</Line>
          <Line name={t.common.available}>{balance && yuan(balance.availableFen)}</Line>
          <Line name={t.courier.held}>{balance && yuan(balance.heldFen)}</Line>
          <MenuItem onPress={() => openPage('courier/wallet')}>{t.courier.walletAndWithdrawals}</MenuItem>
        </Card>
      )}
    </Loaded>
  );
}

function Complaints() {
  const complaints = useQuery(courier.query('/couriers/me/complaints')).data?.items ?? [];
  return (
    complaints.length > 0 && (
      <Card title={t.courier.complaintsAboutYourOrders}>
        <Hint>{t.courier.aboutComplaints}</Hint>
        {complaints.map(({ orderNo, kind, status, createdAt }) => (
          <Line key={orderNo + createdAt} name={joined(word(kind), when(createdAt), shortNumber(orderNo))}>
            <Tag tone={status === 'DISMISSED' ? 'grey' : 'warm'}>{word(`COMPLAINT_${status}`)}</Tag>
          </Line>
        ))}
      </Card>
    )
  );
}

export default courierPage(function Me() {
  useStore();
  const me = useQuery(selfQuery()).data;
  const waiting = queue().waiting().length;
  return (
    <CourierScreen page="courier/me" title={me?.name ?? t.common.me}>
      <Takings />
      <Complaints />
      <Card>
        <Line name={t.courier.yourRating}>
          <AverageRating person={courier} courierId={courier.id()} none={t.courier.noRating} />
        </Line>
        <MenuItem onPress={() => openPage('courier/history')}>{t.courier.pastOrders}</MenuItem>
        <MenuItem onPress={() => startAs('CUSTOMER')}>{t.common.iAmACustomer}</MenuItem>
        <HelpItems role="COURIER" />
        <SignOutItem person={courier} warning={waiting > 0 && t.courier.stepsWaiting(waiting)} />
      </Card>
    </CourierScreen>
  );
});
