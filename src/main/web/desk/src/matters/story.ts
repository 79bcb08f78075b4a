import type { Schemas } from '@baton/client';
import { t, word } from '../texts';
import { joined, yuan } from '../ui/format';

/** On an order's own page, a matter comes without its campus and its order. */
export type Matter = Schemas['Matter'] & Partial<Schemas['CampusMatter']>;

export const keyOfMatter = ({ kind, id }: Matter) => `${kind} ${id}`;

/** What has happened, with the words of whoever reported it. */
export const storyOf = ({ causes, detail, order }: Matter) =>
  joined(...causes.map(word), detail, order?.reports && !detail?.includes(order.reports) && `“${order.reports}”`);

/** Enough of the order to decide without opening it. */
export const briefOf = ({ order }: Matter) =>
  order &&
  joined(
    order.route,
    order.amountFen > 0 && yuan(order.amountFen),
    order.refundedFen > 0 && t.matters.refunded(yuan(order.refundedFen)),
    order.customer && `${word('CUSTOMER')} ${order.customer}`,
    order.courier && `${word('COURIER')} ${order.courier}`,
    order.merchant && `${word('MERCHANT')} ${order.merchant}`,
    order.note && `${t.common.note} ${order.note}`,
  );

export const proposalOf = ({ proposal }: Matter) =>
  proposal && t.matters.proposal(proposal.by, word(proposal.outcome), proposal.reason);
