import type { Schemas } from '@baton/client';
import { useQuery } from '@tanstack/react-query';
import { memo } from 'react';
import { merchant, readEverythingAgain } from '../api/people';
import { Box, Press } from '../platform/controls';
import { DishList, DishPhoto } from '../shared/dishes';
import { t } from '../texts';
import { Action } from '../ui/Action';
import { joined, yuan } from '../ui/format';
import { openPage } from '../ui/navigation';
import { Empty, Hint, Loaded, Tag } from '../ui/parts';
import { useSettled } from '../ui/useSettled';
import { merchantPage, MerchantScreen } from './parts/MerchantScreen';

const DishRow = memo(function DishRow({ dish }: { dish: Schemas['StockedDish'] }) {
  const { dishId, name, priceFen, sold, left, soldOut, enabled } = dish;
  const isSettled = useSettled(String(soldOut));
  const switchOver = () =>
    merchant
      .put('/merchants/{id}/dishes/{dishId}', { params: { id: merchant.id(), dishId }, body: { soldOut: !soldOut } })
      .then(readEverythingAgain);
  return (
    <Box className="entry row wrapping">
      <Press className="row grow" onPress={() => void openPage('merchant/dish', { dishId })}>
        <DishPhoto {...dish} />
        <Box className="grow">
          <Box className="strong">{name} ›</Box>
          <Hint>{joined(yuan(priceFen), t.merchant.soldToday(sold), left && t.common.onlyLeft(left))}</Hint>
          {left === 0 && <Tag tone={enabled ? 'warm' : 'grey'}>{enabled ? t.common.soldOut : t.merchant.hidden}</Tag>}
        </Box>
      </Press>
      {enabled && (soldOut || left !== 0) && (
        <Action look="small" disabled={!isSettled} onPress={switchOver}>
          {soldOut ? t.merchant.sellAgain : t.merchant.markSoldOut}
        </Action>
      )}
    </Box>
  );
});

export default merchantPage(function Menu() {
  const dishes = useQuery(merchant.query('/merchants/{id}/dishes', { id: merchant.id() }));
  return (
    <MerchantScreen
      page="merchant/menu"
      footer={<Action onPress={() => openPage('merchant/dish')}>{t.merchant.addADish}</Action>}
    >
      <Loaded query={dishes}>
        {({ items }) =>
          items.length === 0 ? (
            <Empty>{t.merchant.emptyMenu}</Empty>
          ) : (
            <DishList dishes={items}>{(dish) => <DishRow dish={dish} />}</DishList>
          )
        }
      </Loaded>
    </MerchantScreen>
  );
});
