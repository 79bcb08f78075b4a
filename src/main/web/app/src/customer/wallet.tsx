import { customer } from '../api/people';
import { pageFor } from '../shared/Screen';
import { Wallet } from '../shared/Wallet';

export default pageFor(customer, () => <Wallet person={customer} />);
