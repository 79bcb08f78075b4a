import { useQuery } from '@tanstack/react-query';
import { courier, customer } from '../api/people';
import { useStore } from '../api/store';
import { HelpItems, SignOutItem } from '../shared/menus';
import { pageFor, Screen } from '../shared/Screen';
import { Brand } from '../shared/SignIn';
import { t } from '../texts';
import { yuan } from '../ui/format';
import { openPage, startAs } from '../ui/navigation';
import { Card, MenuItem } from '../ui/parts';
import { Sheet, useSheet } from '../ui/Sheet';
import { campusAmong, CampusList, useCampuses } from './parts/campus';
import { customerTabs } from './parts/tabs';

export default pageFor(customer, function Me() {
  useStore();
  const campuses = useCampuses().data ?? [];
  const balance = useQuery(customer.query('/wallet')).data;
  const sheet = useSheet<'campus'>();
  return (
    <Screen title={t.common.me} tabs={customerTabs('customer/me')}>
      <Brand />
      <Card>
        {campuses.length > 1 && (
          <MenuItem note={campusAmong(campuses)?.name} onPress={() => sheet.show('campus')}>
            {t.customer.campus}
          </MenuItem>
        )}
        <MenuItem onPress={() => openPage('customer/addresses')}>{t.customer.addressBook}</MenuItem>
        <MenuItem
          note={balance && yuan(balance.availableFen + balance.heldFen)}
          onPress={() => openPage('customer/wallet')}
        >
          {t.common.wallet}
        </MenuItem>
        {courier.id() ? (
          <MenuItem onPress={() => startAs('COURIER')}>{t.customer.takeOrders}</MenuItem>
        ) : (
          <MenuItem onPress={() => openPage('customer/apply')}>{t.customer.becomeACourier}</MenuItem>
        )}
        <MenuItem onPress={() => startAs('MERCHANT')}>{t.common.iAmAMerchant}</MenuItem>
      </Card>
      <Card>
        <HelpItems role="CUSTOMER" />
        <SignOutItem person={customer} />
      </Card>
      {sheet.open && (
        <Sheet title={t.customer.whichCampus} onClose={sheet.close}>
          <CampusList campuses={campuses} onChosen={sheet.close} />
        </Sheet>
      )}
    </Screen>
  );
});
