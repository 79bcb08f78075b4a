package dev.baton.errand.store;

import static java.util.Objects.requireNonNull;

import dev.baton.core.Actor;
import dev.baton.errand.Consignment;
import dev.baton.errand.Errand;
import dev.baton.errand.OrderItem;
import dev.baton.order.Order;
import dev.baton.order.OrderStatus;
import dev.baton.order.Step;
import dev.baton.parties.merchant.Merchants;
import dev.baton.print.PrintQueue;
import dev.baton.print.TicketCancellations;
import dev.baton.print.paper.Ticket;
import org.springframework.stereotype.Component;

/** Keeps a takeaway order's tickets in step with it. */
@Component
record KitchenTickets(Merchants merchants, PrintQueue tickets, TicketCancellations cancellations) {

    void follow(Step<?> step, Errand before, Errand after) {
        Order order = after.order();
        if (order.merchantId() == null) {
            return;
        }
        if (after.status().isCalledOff() && !before.status().isFinal()) {
            withdraw(step, before);
        } else if (isWithTheKitchen(after) && !isWithTheKitchen(before)) {
            tickets.issue(order, ticket(after));
        } else if (!after.consignment().equals(before.consignment())) {
            tickets.amend(order, ticket(after));
        } else if (after.status() == OrderStatus.PICKED && before.status() == OrderStatus.ACCEPTED) {
            cancellations.withdrawNotYetDue(order, step.actor(), step.at());
        }
    }

    private static boolean isWithTheKitchen(Errand errand) {
        return errand.status() != OrderStatus.CREATED && !errand.kitchen().mustAccept();
    }

    /** Once the rider has the food, the kitchen needs no slip. */
    private void withdraw(Step<?> step, Errand before) {
        cancellations.withdrawUnsent(before.order(), step.actor());
        if (before.status() == OrderStatus.PAID || before.status() == OrderStatus.ACCEPTED) {
            cancellations.printSlips(
                    before.order(),
                    step.actor(),
                    step.actor() == Actor.Unattended.DEADLINE
                            ? "超时自动取消 Timed out"
                            : step.message().reason());
        }
    }

    /** Omits the recipient: anyone may read a paper ticket, and the rider sees the recipient in the app. */
    private Ticket ticket(Errand errand) {
        Consignment consignment = errand.consignment();
        return new Ticket(
                merchants.get(requireNonNull(errand.order().merchantId())).name(),
                consignment.items().stream()
                        .filter(item -> item.supplied() > 0)
                        .map(OrderItem::onTheTicket)
                        .toList(),
                consignment.note(),
                consignment.building().name(),
                errand.price().fee().plus(errand.price().tip()).value(),
                errand.kitchen().dayNo(),
                consignment.appointmentAt(),
                null);
    }
}
