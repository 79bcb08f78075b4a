// The campus's shops.
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useEffect, useState } from 'react';
import { customer } from '../api/people';
import { Box, Input, Press } from '../platform/controls';
import { DishPhoto } from '../shared/dishes';
import { pageFor, Screen } from '../shared/Screen';
import { t, word } from '../texts';
import { openPage } from '../ui/navigation';
import { Card, Empty, Hint, Loaded } from '../ui/parts';
import { useAddresses } from './parts/addresses';
import { OnCampus } from './parts/campus';
import { ShopHeading } from './parts/ShopHeading';

const TYPING_PAUSE_MS = 300;

function ShopList({ campusId }: { campusId: string }) {
  const [typed, setTyped] = useState('');
  const [q, search] = useState('');
  useEffect(() => {
    const timer = setTimeout(() => search(typed.trim()), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [typed]);
  const shops = useQuery({
    ...customer.query('/shops', { campusId, q }),
    placeholderData: keepPreviousData,
    refetchInterval: 60_000,
  });
  return (
    <>
      <Box className="search">
        <Input
          label={t.customer.findAShop}
          placeholder={t.customer.findAShop}
          value={typed}
          onChange={setTyped}
          maxLength={64}
        />
      </Box>
      <Loaded query={shops}>
        {({ items }) =>
          items.length === 0 ? (
            <Empty>{q ? t.customer.nothingFound : t.customer.noShops}</Empty>
          ) : (
            items.map((shop) => (
              <Card key={shop.merchantId}>
                <Press
                  className="menu-item"
                  onPress={() => void openPage('customer/shop', { merchantId: shop.merchantId })}
                >
                  <DishPhoto {...shop} />
                  <Box className="grow">
                    <ShopHeading shop={shop} />
                    <Hint>{shop.dishes.join(' / ')}</Hint>
                  </Box>
                </Press>
              </Card>
            ))
          )
        }
      </Loaded>
    </>
  );
}

export default pageFor(customer, function Shops() {
  // On a new phone, the address book tells the campus.
  const book = useAddresses();
  return (
    <Screen title={word('MEAL')}>
      <Loaded query={book}>{() => <OnCampus>{({ id }) => <ShopList campusId={id} />}</OnCampus>}</Loaded>
    </Screen>
  );
});
