import { merchant } from '../api/people';
import { Wallet } from '../shared/Wallet';
import { merchantPage } from './parts/MerchantScreen';

export default merchantPage(() => <Wallet person={merchant} />);
