import { courier } from '../api/people';
import { Wallet } from '../shared/Wallet';
import { courierPage } from './parts/CourierScreen';

export default courierPage(() => <Wallet person={courier} />);
