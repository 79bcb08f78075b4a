package dev.baton.order.change;

import dev.baton.core.Fen;
import dev.baton.core.Role;
import dev.baton.money.complaint.Complaint;
import dev.baton.money.payment.charge.Charge;
import dev.baton.money.settlement.Settlement;

/** What a step does to its order's money. */
public sealed interface MoneyMove {

    /** Divides the money of a completed order. */
    record PayOut(Settlement settlement) implements MoneyMove {}

    /** Divides the money of an order that is cancelled or has failed. */
    record CallOff(Settlement settlement) implements MoneyMove {}

    /** Refunds what an open order no longer needs. */
    record GiveBack(Fen amount) implements MoneyMove {}

    /** Asks the customer for more. */
    record Demand(Charge.Kind kind, Fen amount) implements MoneyMove {}

    /** Voids the money for goods that the customer has offered and not paid. */
    record CloseBudget() implements MoneyMove {}

    /** Leaves it to a dispatcher, as a complaint in a party's name. */
    record Dispute(Role complainant, Complaint.Kind kind) implements MoneyMove {}
}
