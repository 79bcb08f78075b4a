package dev.baton.print.spool;

import dev.baton.platform.support.BusinessZone;
import dev.baton.print.PrintTask;
import dev.baton.print.TicketTable;
import dev.baton.print.paper.Layout;
import org.springframework.stereotype.Component;

/** What a task puts on paper. */
@Component
public class Printouts {

    private final TicketTable tickets;
    private final BusinessZone zone;

    Printouts(TicketTable tickets, BusinessZone zone) {
        this.tickets = tickets;
        this.zone = zone;
    }

    public Layout.Copy of(PrintTask task) {
        return new Layout.Copy(
                tickets.get(task.ticketId()),
                task.kind(),
                task.orderNo(),
                zone.local(task.createdAt()),
                task.originalTaskId() != null);
    }
}
