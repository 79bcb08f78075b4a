// The counter: new orders first, then those that are cooking, then those that wait for their rider.
import { useQuery } from '@tanstack/react-query';
import { Box } from '../platform/controls';
import { t } from '../texts';
import { Empty, Loaded } from '../ui/parts';
import { counterQuery, type Meal } from './parts/counter';
import { MealCard } from './parts/MealCard';
import { merchantPage, MerchantScreen } from './parts/MerchantScreen';

const rankOf = ({ awaitsMerchant, cancelRequest, readyAt }: Meal) =>
  awaitsMerchant || cancelRequest?.status === 'OPEN' ? 0 : readyAt ? 2 : 1;

const wantedAt = ({ appointmentAt, createdAt }: Meal) => Date.parse(appointmentAt ?? createdAt);

export default merchantPage(function Orders() {
  const counter = useQuery(counterQuery());
  return (
    <MerchantScreen page="merchant/orders">
      <Loaded query={counter}>
        {(meals) =>
          meals.length === 0 ? (
            <Empty>{t.merchant.noOrders}</Empty>
          ) : (
            <Box className="counter">
              {[...meals]
                .sort((one, other) => rankOf(one) - rankOf(other) || wantedAt(one) - wantedAt(other))
                .map((meal, place) => (
                  <MealCard key={meal.orderNo} meal={meal} place={place} />
                ))}
            </Box>
          )
        }
      </Loaded>
    </MerchantScreen>
  );
});
