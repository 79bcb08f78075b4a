import { merchant } from '../api/people';
import { Pages } from '../shared/Pages';
import { Screen } from '../shared/Screen';
import { t } from '../texts';
import { mealOf } from './parts/counter';
import { MealCard } from './parts/MealCard';
import { merchantPage } from './parts/MerchantScreen';

const STATUSES = 'PICKED,DELIVERED,COMPLETED,CANCELLED,FAILED';

/** An order that was never paid has no number, and was never the shop's business. */
async function readMeals(paging: { after: string; limit: number }) {
  const page = await merchant.get('/orders', { ...paging, status: STATUSES });
  return { ...page, items: page.items.map(mealOf).filter(({ dayNo }) => dayNo) };
}

export default merchantPage(() => (
  <Screen title={t.merchant.pastOrders}>
    <Pages person={merchant} name="orders" read={readMeals} empty={t.merchant.noPastOrders}>
      {(meal) => <MealCard key={meal.orderNo} meal={meal} />}
    </Pages>
  </Screen>
));
