import { Press, Words } from '../../platform/controls';
import { type Errand, hasEnded, OrderSummary, type OwnOrder } from '../../shared/orders';
import { t } from '../../texts';
import { Action } from '../../ui/Action';
import { openPage } from '../../ui/navigation';
import { Card, Line } from '../../ui/parts';
import { orderAgain } from './errandDraft';
import { isFromAMenu, orderMealAgain } from './meals';
import { PayButtons } from './paying';

export function OrderCard({ own }: { own: OwnOrder }) {
  const { errand } = own;
  return (
    <Card>
      <Press className="block" onPress={() => void openPage('customer/order', { orderNo: own.orderNo })}>
        <OrderSummary own={own} />
        {errand?.status === 'PICKED' && showsCode(errand) && (
          <Line name={t.common.receiptCode}>
            <Words className="big">{errand.receiptCode}</Words>
          </Line>
        )}
      </Press>
      <PayButtons own={own} />
      {errand && hasEnded(errand) && canBeRepeated(errand) && (
        <Action look="plain" onPress={() => (errand.merchant ? orderMealAgain : orderAgain)(errand)}>
          {t.customer.orderAgain}
        </Action>
      )}
    </Card>
  );
}

export const canBeRepeated = (errand: Errand) => !errand.merchant || isFromAMenu(errand);

export const showsCode = ({ deliveryProof, receiptCode }: Errand) =>
  Boolean(receiptCode) && deliveryProof.includes('CODE');
