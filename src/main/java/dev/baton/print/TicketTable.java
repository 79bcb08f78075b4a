package dev.baton.print;

import dev.baton.core.Id;
import dev.baton.core.OrderNo;
import dev.baton.core.TypedInput;
import dev.baton.order.Order;
import dev.baton.platform.database.Jdbc;
import dev.baton.platform.support.Json;
import dev.baton.print.paper.Ticket;
import java.util.Optional;
import org.springframework.stereotype.Repository;

/** The ticket table: what each order puts on paper, however many printers and reprints it has. */
@Repository
public class TicketTable {

    private final Jdbc jdbc;

    TicketTable(Jdbc jdbc) {
        this.jdbc = jdbc;
    }

    /** Stores or rewrites the ticket of an order in Baton. */
    long putFor(Order order, Ticket ticket) {
        return jdbc.sql("""
                insert into ticket (merchant_id, order_no, folded_no, baton_order_no, content) values (?, ?, ?, ?, ?::jsonb)
                on conflict (baton_order_no) do update set content = excluded.content returning id""")
                .params(
                        order.merchantId(),
                        order.no(),
                        TypedInput.fold(order.no().value()),
                        order.no(),
                        Json.write(ticket))
                .single(Long.class);
    }

    void recordCancelReason(long id, String reason) {
        jdbc.sql("update ticket set content = content || jsonb_build_object('cancelReason', ?::text) where id = ?")
                .params(reason, id)
                .update();
    }

    public Optional<Long> idOf(OrderNo orderNo) {
        return jdbc.sql("select id from ticket where baton_order_no = ?", orderNo)
                .optional(Long.class);
    }

    /**
     * Stores the ticket of a merchant's own order. Empty if the number already has a different ticket. The row stays
     * locked, so identical concurrent requests run one after the other.
     */
    public Optional<Long> putOwn(Id merchantId, String orderNo, Ticket ticket) {
        return jdbc.sql("""
                insert into ticket (merchant_id, order_no, folded_no, content) values (?, ?, ?, ?::jsonb)
                on conflict (merchant_id, folded_no, (baton_order_no is null))
                do update set content = ticket.content where ticket.content = excluded.content returning id""")
                .params(merchantId, orderNo, TypedInput.fold(orderNo), Json.write(ticket))
                .optional(Long.class);
    }

    public Ticket get(long id) {
        return Json.read(
                jdbc.sql("select content::text from ticket where id = ?", id).single(String.class), Ticket.class);
    }
}
