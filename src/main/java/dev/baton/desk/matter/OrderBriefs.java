package dev.baton.desk.matter;

import dev.baton.core.Fen;
import dev.baton.core.OrderNo;
import dev.baton.platform.database.Jdbc;
import io.swagger.v3.oas.annotations.media.Schema;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Repository;

/** What someone needs to know of an order to decide a matter without opening it. */
@Repository
public class OrderBriefs {
    /** Each person is a name and a phone. */
    public record OrderBrief(
            Fen amountFen,
            Fen refundedFen,
            @Nullable String customer,
            @Nullable String courier,
            @Nullable String merchant,

            @Schema(description = "Where it begins and ends")
            String route,

            @Nullable String note,

            @Schema(description = "The notes of whoever has reported a problem") @Nullable String reports) {}

    private final Jdbc jdbc;

    OrderBriefs(Jdbc jdbc) {
        this.jdbc = jdbc;
    }

    OrderBrief of(OrderNo no) {
        return jdbc.sql("""
                select amount_fen, errand.note,
                       (select sum(amount_fen) from ledger_entry where order_no = orders.order_no and kind = 'REFUND_DUE') as refunded_fen,
                       nullif(concat_ws(' ', recipient_name, recipient_phone, ride.phone), '') as customer,
                       nullif(concat_ws(' ', courier.name, courier.phone), '') as courier,
                       nullif(concat_ws(' ', merchant.name, merchant.phone), '') as merchant,
                       concat_ws(' ', pickup_point, pickup_address, '→', campus.name, building_name, recipient_room, destination_address) as route,
                       (select string_agg(data ->> 'note', '; ' order by seq) from order_event
                        where order_no = orders.order_no and type = 'REPORT_PROBLEM') as reports
                from orders left join errand using (order_no) left join ride using (order_no)
                left join campus on campus.id = errand.campus_id left join courier on courier.id = courier_id
                left join merchant on merchant.id = merchant_id
                where order_no = ?""", no).single(OrderBrief.class);
    }
}
