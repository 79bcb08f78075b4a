import { merchant } from '../api/people';
import { Words } from '../platform/controls';
import { shortNumber } from '../shared/orders';
import { Pages } from '../shared/Pages';
import { Screen } from '../shared/Screen';
import { t } from '../texts';
import { joined, when } from '../ui/format';
import { Card, Line } from '../ui/parts';
import { merchantPage } from './parts/MerchantScreen';

export default merchantPage(() => (
  <Screen title={t.merchant.ratings}>
    <Card>
      <Pages
        person={merchant}
        name="ratings"
        read={(paging) => merchant.get('/ratings', paging)}
        empty={t.merchant.noRatings}
      >
        {({ orderNo, orderedAt, stars }) => (
          <Line key={orderNo} name={joined(when(orderedAt), shortNumber(orderNo))}>
            <Words className="earning">{'★'.repeat(stars).padEnd(5, '☆')}</Words>
          </Line>
        )}
      </Pages>
    </Card>
  </Screen>
));
