package dev.baton.desk.order;

import com.fasterxml.jackson.annotation.JsonIgnore;
import dev.baton.core.CampusScope;
import dev.baton.core.Fen;
import dev.baton.core.Id;
import dev.baton.core.OrderNo;
import dev.baton.core.Phone;
import dev.baton.core.TypedInput;
import dev.baton.order.OrderKind;
import dev.baton.order.OrderStatus;
import dev.baton.platform.database.Jdbc;
import dev.baton.platform.database.RecordMapper;
import dev.baton.platform.support.BusinessZone;
import dev.baton.platform.support.Page;
import dev.baton.platform.support.Paging;
import java.time.Instant;
import java.time.LocalDate;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Repository;

/** Searches errands and rides, open or finished. Each search criterion has an index. */
@Repository
public class OrderSearch {

    /**
     * {@code q} is free text: an order's or a phone's number or its end, a recipient's name, a customer's id, or a
     * courier's or merchant's id or name.
     */
    public record Query(
            @Nullable String q,
            @Nullable OrderNo orderNo,
            @Nullable OrderStatus status,
            @Nullable Phone phone,
            @Nullable Id courierId,
            @Nullable Id merchantId,
            @Nullable LocalDate day,
            @Nullable LocalDate from,
            @Nullable LocalDate to,
            @Nullable Id campusId,
            @Nullable OrderKind kind,
            @Nullable LocalDate endedOn) {}

    /** {@code place} is an errand's building or a ride's pickup address. */
    public record Found(
            @JsonIgnore long position,
            OrderNo orderNo,
            OrderKind kind,
            OrderStatus status,
            Fen amountFen,
            Id customerId,
            @Nullable Phone phone,
            String place,
            @Nullable String note,
            @Nullable Id campusId,
            @Nullable Id courierId,
            @Nullable String courierName,
            @Nullable Id merchantId,
            Instant createdAt,
            @Nullable String merchantName,
            @JsonIgnore Amounts amounts,
            @JsonIgnore Particulars particulars) {}

    /** What an export adds. The ending is null while the order is open. */
    public record Particulars(
            @Nullable String recipientName,
            @Nullable String campusName,
            @Nullable Instant endedAt,
            @Nullable String endedBy,
            @Nullable String endReason) {}

    /**
     * A ride has no fee, tip or goods. {@code earning} is what its couriers kept, after any liability and without
     * goods.
     */
    public record Amounts(
            @Nullable Fen fee, @Nullable Fen tip, @Nullable Fen goods, Fen refund, Fen commission, Fen earning) {}

    private record SearchTerm(String condition, @Nullable Object value) {}

    private static final int MAX_NAME_MATCHES = 10;
    private static final String BY_NUMBER = "upper(order_no) = upper(?)";
    private static final String BY_PHONE =
            "order_no = any (array(select order_no from errand where %s union all select order_no from ride where %s))"
                    .formatted(Phone.matching("recipient_phone"), Phone.matching("phone"));

    private static final String BY_END_OF_NUMBER =
            "right(upper(order_no), 4) = right(?, 4) and right(upper(order_no), length(?)) = ?";
    private static final String BY_END_OF_PHONE = """
    order_no = any (array(select order_no from errand where right(split_part(recipient_phone, '-', 1), 4) = ?
        union all select order_no from ride where right(split_part(phone, '-', 1), 4) = ?))""";
    /** A join, so that for a common name the planner can read the newest orders first. */
    private static final String BY_RECIPIENT =
            "order_no in (select order_no from errand where as_typed(recipient_name) = as_typed(?))";

    private static final RecordMapper<Found> FOUND = new RecordMapper<>(Found.class, "dialled as phone");

    private final Jdbc jdbc;
    private final BusinessZone zone;

    OrderSearch(Jdbc jdbc, BusinessZone zone) {
        this.jdbc = jdbc;
        this.zone = zone;
    }

    /** Newest first. */
    public Page<Found> find(Query query, CampusScope scope, Paging paging) {
        return paging.page(
                terms(query.q())
                        .map(term -> find(query, scope, term, paging))
                        .reduce(List.of(), (some, more) -> newest(some, more, paging)),
                Found::position);
    }

    /**
     * Merges two result lists and trims them to one page, so memory use does not grow with the number of search terms.
     */
    private static List<Found> newest(List<Found> some, List<Found> more, Paging paging) {
        return Stream.concat(some.stream(), more.stream())
                .distinct()
                .sorted(Comparator.comparingLong(Found::position).reversed())
                .limit(paging.rowsToFetch())
                .toList();
    }

    /**
     * Returns one term for each possible meaning of the text. Each is queried separately, because an SQL "or" across
     * them would use no index.
     */
    private Stream<SearchTerm> terms(@Nullable String text) {
        if (text == null) {
            return Stream.of(new SearchTerm("", null));
        }
        String tidy = TypedInput.tidy(text);
        Optional<Phone> phone = Phone.parse(text);
        String number = phone.map(Phone::value).orElse("");
        return Stream.of(
                        Stream.of(
                                new SearchTerm(BY_NUMBER, TypedInput.fold(text)),
                                new SearchTerm("customer_id = ?", tidy),
                                new SearchTerm(BY_RECIPIENT, text)),
                        Stream.of(TypedInput.fold(text))
                                .filter(end -> end.matches("[0-9A-Z]{4,10}"))
                                .map(end -> new SearchTerm(BY_END_OF_NUMBER, end)),
                        Stream.of(TypedInput.fold(text))
                                .filter(end -> end.matches("[0-9]{4}"))
                                .map(end -> new SearchTerm(BY_END_OF_PHONE, end)),
                        phone.stream().map(dialled -> new SearchTerm(BY_PHONE, dialled)),
                        named("courier", text, number).map(id -> new SearchTerm("courier_id = ?", id)),
                        named("merchant", text, number).map(id -> new SearchTerm("merchant_id = ?", id)))
                .flatMap(terms -> terms);
    }

    private Stream<Id> named(String table, String text, String phone) {
        return jdbc
                .sql(
                        "select id from " + table
                                + " where id = ? or ? in (phone, split_part(phone, '-', 1)) or strpos(as_typed(name), as_typed(?)) > 0 order by id <> ?, length(name) limit ?")
                .params(TypedInput.tidy(text), phone, text, TypedInput.tidy(text), MAX_NAME_MATCHES)
                .list(Id.class)
                .stream();
    }

    private List<Found> find(Query query, CampusScope scope, SearchTerm term, Paging paging) {
        LocalDate day = query.day();
        // "+ 0" makes the planner sort the day's few rows instead of scanning the position index until it reaches that
        // day.
        String newest = day == null && query.to() == null ? "position" : "position + 0";
        return jdbc.where(
                        "select *, coalesce(recipient_phone, phone) as dialled, coalesce(building_name, pickup_address) as place from (select * from orders")
                .and(term.condition(), term.value())
                .and(BY_NUMBER, query.orderNo())
                .and(BY_PHONE, query.phone())
                .and("status = ?", query.status())
                .and("courier_id = ?", query.courierId())
                .and("merchant_id = ?", query.merchantId())
                .and("created_at >= ?", zone.startOf(day))
                .and("created_at < ?", zone.endOf(day))
                .and("created_at >= ?", zone.startOf(query.from()))
                .and("created_at < ?", zone.endOf(query.to()))
                .and("kind = ?", query.kind())
                .and("deadline_at is null and since >= ?", zone.startOf(query.endedOn()))
                .and("since < ?", zone.endOf(query.endedOn()))
                .and(
                        "(select lower(campus_id) from errand where errand.order_no = orders.order_no) = lower(?)",
                        query.campusId())
                .and(
                        CampusScope.covering("(select campus_id from errand where errand.order_no = orders.order_no)"),
                        scope.limit())
                .and("position < ?", paging.beforeNumber())
                .then("order by " + newest + """
                     desc limit ?) page
                    left join (select order_no, recipient_name, recipient_phone, building_name, note, campus_id, fee_fen, tip_fen, goods_fen from errand) errand using (order_no)
                    left join (select order_no, phone, pickup_address from ride) ride using (order_no)
                    left join (select id as courier_id, name as courier_name from courier) courier using (courier_id)
                        left join (select id as merchant_id, name as merchant_name from merchant) merchant using (merchant_id)
                        left join (select id as campus_id, name as campus_name from campus) campus using (campus_id)
                        left join lateral (
                            select at as ended_at, actor_role as ended_by, data ->> 'reason' as end_reason from order_event
                            where order_no = page.order_no and to_status = page.status and page.deadline_at is null order by seq limit 1) ending on true,
                        lateral (
                            select sum(amount_fen) filter (where kind = 'REFUND_DUE') as refund_fen, sum(amount_fen) filter (where kind = 'COMMISSION') as commission_fen,
                                sum(case wallet when to_account then amount_fen else -amount_fen end)
                                    filter (where wallet like 'COURIER:%' and kind not in ('GOODS', 'TOP_UP')) as earning_fen
                            from ledger_entry where order_no = page.order_no) booked""")
                .param(paging.rowsToFetch())
                .list(FOUND);
    }
}
