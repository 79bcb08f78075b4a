package dev.baton.desk.review;

import dev.baton.order.OrderStatus;
import dev.baton.platform.engine.correlation.EngineTables;
import dev.baton.platform.engine.diagram.BuiltIn;

/**
 * Where a process's history is read from. {@code chosen} selects the period's business keys, and {@code marks} when
 * each entered a status. Both can read the table {@code asked}.
 */
enum ReviewSource {
    ORDERS(
            """
            select order_no as key, order_no from orders
            where kind = upper((select process from asked)) and created_at >= (select since from asked) and created_at < (select until from asked)
              and ((select campus from asked) is null
                or exists (select from errand where errand.order_no = orders.order_no and lower(campus_id) = lower((select campus from asked))))""",
            """
            select ref, at, seq::bigint as n, to_status as status from chosen,
                lateral (select * from order_event where order_no = key and from_status is distinct from to_status offset 0) event""",
            "(select campus_id from errand where order_no = key)",
            "place in " + OrderStatus.sqlList(OrderStatus::isFinal)),

    TICKETS("""
            select task.id as key, baton_order_no as order_no from print_task task join ticket on ticket.id = ticket_id, asked
            where created_at >= since and created_at < until""", """
            select ref, at, id as n, case when type in ('REGISTERED', 'REPRINT', 'NOT_SENT') then 'PENDING' else type end as status
            from chosen join print_event on task_id = key
            where type in ('REGISTERED', 'REPRINT', 'NOT_SENT', 'SENT', 'UNKNOWN', 'CONFIRMED', 'NOT_PRINTED')""", "campus_of(order_no)", "place in ('CONFIRMED', 'NOT_PRINTED')"),

    FOLLOW_UPS(
            """
            select follow_up_no as key, order_no, ended_at, end_element from follow_up
            where process = (select process from asked) and started_at >= (select since from asked) and started_at < (select until from asked)""",
            // A moment later, so that it sorts after a wait of the same instant.
            "select ref, ended_at + interval '1 microsecond' as at, 0::bigint as n, coalesce(end_element, 'deleted') as status from chosen where ended_at is not null",
            "campus_of(order_no)",
            "not visit"),
    /**
     * The other processes have no log of their own. The engine's history has their user tasks and endings, for 90 days.
     */
    ENGINE("""
            select number as key, null::text as order_no, end_element, started from %s instance, asked
            where definition = process and started >= since at time zone 'UTC' and started < until at time zone 'UTC'""".formatted(EngineTables.ALL_INSTANCES), """
            select ref, started at time zone 'UTC' as at, 0::bigint as n, end_element::text as status from chosen where end_element is not null""", "campus_of(key)", "true");

    final String chosen;
    final String marks;
    /** The campus of a chosen row. */
    final String campus;
    /** A condition on a mark's {@code place}. */
    final String isAnEnding;

    ReviewSource(String chosen, String marks, String campus, String isAnEnding) {
        this.isAnEnding = isAnEnding;
        this.chosen = chosen;
        this.marks = marks;
        this.campus = campus;
    }

    static ReviewSource of(String process) {
        return switch (process) {
            case "errand", "ride" -> ORDERS;
            case "print" -> TICKETS;
            default -> BuiltIn.has(process) ? ENGINE : FOLLOW_UPS;
        };
    }
}
