package dev.baton.print;

import dev.baton.platform.support.BusinessZone;
import dev.baton.print.paper.Layout;
import org.springframework.stereotype.Component;

/** What a task puts on paper. */
@Component
class Printouts {

    private final TicketTable tickets;
    private final BusinessZone zone;

    Printouts(TicketTable tickets, BusinessZone zone) {
        this.tickets = tickets;
        this.zone = zone;
    }

    Layout.Copy of(PrintTask task) {
        return new Layout.Copy(
                tickets.get(task.ticketId()),
                task.kind(),
                task.orderNo(),
                zone.local(task.createdAt()),
                task.originalTaskId() != null);
    }
}
