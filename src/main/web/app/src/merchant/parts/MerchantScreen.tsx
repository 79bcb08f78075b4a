import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { merchant } from '../../api/people';
import { useStore } from '../../api/store';
import { Press } from '../../platform/controls';
import { pageFor, Screen } from '../../shared/Screen';
import { isKeptSilent } from '../../shared/voice';
import { t } from '../../texts';
import { joined, when } from '../../ui/format';
import { counterQuery, mindTheCounter, ring, shopQuery } from './counter';

const TRIAL_RING_MS = 2500;

export const merchantPage = (Content: () => ReactNode) => pageFor(merchant, Content, mindTheCounter);

export function MerchantScreen({ page, footer, children }: { page: string; footer?: ReactNode; children: ReactNode }) {
  useStore();
  const shop = useQuery(shopQuery()).data;
  const toDo = useQuery(counterQuery()).data?.filter(
    ({ readyAt, cancelRequest }) => !readyAt || cancelRequest?.status === 'OPEN',
  );
  const all = [
    { page: 'merchant/orders', label: t.merchant.orders, count: toDo?.length },
    { page: 'merchant/menu', label: t.merchant.menu },
    { page: 'merchant/me', label: t.merchant.shop },
  ];
  const state =
    shop && (shop.open ? t.merchant.isOpen : shop.opensAt ? t.common.opensAt(when(shop.opensAt)) : t.common.closed);
  return (
    <Screen
      title={joined(shop?.name, state)}
      tabs={{ all, current: page }}
      footer={footer}
      wide={page === 'merchant/orders'}
    >
      {isKeptSilent.get() && (
        <Press className="waiting" onPress={() => void ring(TRIAL_RING_MS)}>
          {t.merchant.tapForSound}
        </Press>
      )}
      {children}
    </Screen>
  );
}
