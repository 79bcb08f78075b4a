package dev.baton.parties.merchant;

import dev.baton.core.Caller;
import dev.baton.core.Code;
import dev.baton.core.Id;
import dev.baton.core.Phone;
import dev.baton.core.Refusal;
import dev.baton.core.Role;
import dev.baton.order.Order;
import dev.baton.parties.campus.Campuses;
import dev.baton.platform.database.Jdbc;
import dev.baton.platform.database.RecordMapper;
import dev.baton.platform.database.RecordTable;
import dev.baton.platform.database.Transactions;
import dev.baton.platform.stafflog.StaffLog;
import dev.baton.platform.support.BusinessZone;
import dev.baton.platform.support.Page;
import dev.baton.platform.support.Paging;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Repository;

@Repository
public class Merchants {

    /** An order's running number among its merchant's paid orders of one business day. */
    public record DayNo(LocalDate day, int value) {}

    /** Public for the features that join their own table to this one. */
    public static final RecordMapper<Merchant> MERCHANT =
            new RecordMapper<>(Merchant.class, "opening_hours::json as openingHours");

    private final Jdbc jdbc;
    private final Transactions transactions;
    private final Campuses campuses;
    private final StaffLog log;
    private final BusinessZone zone;
    private final Clock clock;
    private final RecordTable<Merchant> table;

    Merchants(Jdbc jdbc, Transactions transactions, Campuses campuses, StaffLog log, BusinessZone zone, Clock clock) {
        this.jdbc = jdbc;
        this.transactions = transactions;
        this.campuses = campuses;
        this.log = log;
        this.zone = zone;
        this.clock = clock;
        this.table = jdbc.table("merchant", "id", MERCHANT);
    }

    public static Refusal notFound() {
        return Code.NOT_FOUND.because("没有这个商家", "There is no such merchant");
    }

    public Optional<Merchant> find(Id id) {
        return table.find(id);
    }

    public Merchant get(Id id) {
        return find(id).orElseThrow(Merchants::notFound);
    }

    public Map<Id, Merchant.Contact> contactsFor(List<Order> orders) {
        List<Id> ids = orders.stream()
                .flatMap(order -> Stream.ofNullable(order.merchantId()))
                .toList();
        return ids.isEmpty()
                ? Map.of()
                : table.where("id = any (?)", ids).list().stream()
                        .collect(Collectors.toMap(Merchant::id, Merchant::contact));
    }

    /** To a merchant, no other exists. */
    public Merchant getFor(Caller caller, Id id) {
        return find(id).filter(merchant -> caller.role().isStaff() || caller.is(Role.MERCHANT, id))
                .orElseThrow(Merchants::notFound);
    }

    public boolean isOpenNow(Id id) {
        return get(id).isOpenAt(clock.instant(), zone);
    }

    public List<Id> withPhone(Phone phone) {
        return jdbc.sql("select id from merchant where phone = ?", phone).list(Id.class);
    }

    public Page<Merchant> list(Paging paging) {
        return table.page(paging, Merchant::id);
    }

    public Merchant put(Id id, MerchantChange change) {
        return transactions.run(() -> {
            Optional<Merchant> stored = table.lock(id).optional();
            Merchant merchant = change.onto(id, stored, campuses::known);
            table.save(stored, merchant);
            log.recordPut("/merchants/" + id, stored, merchant);
            return merchant;
        });
    }

    /** Either way it ends a pause. */
    public Merchant setOpen(Id id, boolean open) {
        return setPresence(id, open, null);
    }

    /** The shop then opens by itself, so that nobody has to remember it. */
    public Merchant pause(Id id, Duration length) {
        return setPresence(id, true, clock.instant().plus(length));
    }

    private Merchant setPresence(Id id, boolean open, @Nullable Instant pausedUntil) {
        return table.set("open = ?, paused_until = ? where id = ?", open, pausedUntil, id)
                .optional()
                .orElseThrow(Merchants::notFound);
    }

    /**
     * The counter stays locked until the commit, and a rollback gives the number back, so no number is skipped or used
     * twice.
     */
    public DayNo nextDayNo(Id id, Instant at) {
        LocalDate day = get(id).businessDay(at, zone);
        return new DayNo(day, jdbc.sql("""
                insert into merchant_day values (?, ?, 1)
                on conflict (merchant_id, business_day) do update set last_no = merchant_day.last_no + 1 returning last_no""", id, day).single(Integer.class));
    }
}
