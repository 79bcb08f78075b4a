import { courier } from '../api/people';
import { Words } from '../platform/controls';
import { FareLines, OrderSummary } from '../shared/orders';
import { Pages } from '../shared/Pages';
import { Screen } from '../shared/Screen';
import { t, word } from '../texts';
import { yuan } from '../ui/format';
import { Card, Line } from '../ui/parts';
import { courierPage } from './parts/CourierScreen';

export default courierPage(function History() {
  return (
    <Screen title={t.courier.pastOrders}>
      <Pages
        person={courier}
        name="orders"
        read={(paging) => courier.get('/orders', paging)}
        empty={t.courier.noPastOrders}
      >
        {(own) => (
          <Card key={own.orderNo}>
            <OrderSummary own={own} />
            <Line name={word('EARNING')}>{own.errand?.status === 'COMPLETED' && yuan(own.errand.earningFen ?? 0)}</Line>
            {own.ride?.fare && <FareLines fare={own.ride.fare} />}
            <Line name={t.courier.fare}>
              {own.ride?.amountFen != null && <Words className="strong">{yuan(own.ride.amountFen)}</Words>}
            </Line>
          </Card>
        )}
      </Pages>
    </Screen>
  );
});
