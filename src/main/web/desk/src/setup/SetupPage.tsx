import type { ReactNode } from 'react';
import { useSession } from '../api/queries';
import { Accounts } from '../money/Accounts';
import { Bills } from '../money/Bills';
import { Withdrawals } from '../money/Withdrawals';
import { Surcharges } from '../surcharges/Surcharges';
import { t } from '../texts';
import { Boundary } from '../ui/Boundary';
import { Tabs } from '../ui/labels';
import { Apps } from './Apps';
import { Campuses } from './Campuses';
import { Couriers } from './Couriers';
import { GoLive } from './GoLive';
import { Merchants } from './Merchants';
import { RosterImport } from './RosterImport';
import { ServiceKeys } from './ServiceKeys';
import { StaffAccounts } from './StaffAccounts';
import { StaffActions } from './StaffActions';
import { Tariff } from './Tariff';
import { Cashier, Webhooks } from './Webhooks';

const SECTIONS: Record<string, [label: string, content: ReactNode]> = {
  campuses: [
    t.setup.campusesAndPrices,
    <>
      <Campuses />
      <Tariff />
    </>,
  ],
  surcharges: [t.setup.surcharges, <Surcharges />],
  merchants: [t.setup.merchantsAndPrinters, <Merchants />],
  couriers: [
    t.setup.couriers,
    <>
      <RosterImport />
      <Couriers />
    </>,
  ],
  staff: [t.setup.staff, <StaffAccounts />],
  apps: [t.setup.apps, <Apps />],
  connections: [
    t.setup.connections,
    <>
      <Cashier />
      <Webhooks />
      <ServiceKeys />
    </>,
  ],
  actions: [t.setup.staffActions, <StaffActions />],
  withdrawals: [t.setup.withdrawals, <Withdrawals />],
  accounts: [t.common.accounts, <Accounts />],
  bills: [t.setup.bills, <Bills />],
  'go-live': [t.setup.goLive, <GoLive />],
};

export function SetupPage({ section }: { section: string }) {
  if (!useSession().isAdmin) return <p className="quiet">{t.setup.forAdmins}</p>;
  const shown = section in SECTIONS ? section : 'campuses';
  return (
    <>
      <Tabs
        links={Object.entries(SECTIONS).map(([name, [label]]) => ({
          href: `#/desk/setup/${name}`,
          label,
          current: name === shown,
        }))}
      />
      <Boundary>{SECTIONS[shown]?.[1]}</Boundary>
    </>
  );
}
