import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { courier } from '../../api/people';
import { useStore } from '../../api/store';
import { Box } from '../../platform/controls';
import { orderIn } from '../../shared/orders';
import { pageFor, Screen } from '../../shared/Screen';
import { t } from '../../texts';
import { beginDuty } from './duty';
import { poolQuery, tasksQuery } from './readings';
import { queue, stageOf } from './steps';

export const courierPage = (Content: () => ReactNode) => pageFor(courier, Content, beginDuty);

export function CourierScreen({
  page,
  title,
  footer,
  children,
}: {
  page: string;
  title: string;
  footer?: ReactNode;
  children: ReactNode;
}) {
  useStore();
  const tasks = useQuery(tasksQuery()).data?.filter((own) => stageOf(orderIn(own)) !== 'sent') ?? [];
  const offers = useQuery(poolQuery()).data?.items ?? [];
  const waiting = queue().waiting().length;
  const all = [
    { page: 'courier/pool', label: t.courier.offers, count: offers.length },
    { page: 'courier/tasks', label: t.courier.tasks, count: tasks.length + queue().refused().length },
    { page: 'courier/me', label: t.common.me },
  ];
  return (
    <Screen title={title} tabs={{ all, current: page }} footer={footer}>
      {waiting > 0 && (
        <Box className="waiting" role="status">
          {t.courier.stepsWaiting(waiting)}
        </Box>
      )}
      {children}
    </Screen>
  );
}
