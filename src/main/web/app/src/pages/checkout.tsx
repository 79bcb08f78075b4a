import { OutsidePage } from '../platform/maps';
import { usePageParameter } from '../ui/navigation';

/** The cashier's own page, inside the mini-program. WeChat opens only the domains that the operator has registered. */
export default function Checkout() {
  return <OutsidePage url={usePageParameter('url')} />;
}
