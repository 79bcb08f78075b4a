package dev.baton.parties.merchant;

import dev.baton.core.Code;
import dev.baton.core.Id;
import dev.baton.core.Phone;
import dev.baton.core.Refusal;
import dev.baton.platform.database.Jdbc;
import dev.baton.platform.database.RecordMapper;
import dev.baton.platform.database.Rows;
import dev.baton.platform.database.Transactions;
import dev.baton.platform.stafflog.StaffLog;
import dev.baton.platform.support.ClearedFields;
import dev.baton.platform.support.Fields;
import dev.baton.platform.support.Page;
import dev.baton.platform.support.Paging;
import io.swagger.v3.oas.annotations.media.Schema;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.RowMapper;
import org.springframework.stereotype.Repository;

@Repository
public class Merchants {

    @Schema(example = """
            {"name": "二食堂面馆", "phone": "13800005001"}""")
    public record MerchantChange(
            @Nullable @Size(min = 1, max = 64) String name,
            @Nullable Phone phone,
            @Nullable @Size(max = 200) String address,
            @Nullable Boolean mayReprint,
            @Nullable @Min(0) @Max(86_400) Integer acceptWithinSeconds,
            @Nullable @Min(0) @Max(10_000) Integer commissionBps,
            @Nullable Boolean open,
            @Nullable Boolean enabled,

            @Schema(description = "Fields to empty: phone, address") @Nullable @Size(max = ClearedFields.MOST) List<@NotNull @Size(max = 64) String> clear) {

        Merchant onto(Id id, Optional<Merchant> stored) {
            var cleared = ClearedFields.of(clear, "phone", "address");
            return new Merchant(
                    id,
                    Fields.required("name", name, stored, Merchant::name),
                    cleared.valueOf("phone", phone, stored.map(Merchant::phone)),
                    cleared.valueOf("address", address, stored.map(Merchant::address)),
                    Fields.optional(mayReprint, stored, Merchant::mayReprint, false),
                    Fields.optional(acceptWithinSeconds, stored, Merchant::acceptWithinSeconds, 0),
                    Fields.optional(commissionBps, stored, Merchant::commissionBps, 0),
                    Fields.optional(open, stored, Merchant::open, true),
                    Fields.optional(enabled, stored, Merchant::enabled, true));
        }
    }

    private static final RowMapper<Merchant> MERCHANT = new RecordMapper<>(Merchant.class);

    private final Jdbc jdbc;
    private final Transactions transactions;
    private final StaffLog log;

    Merchants(Jdbc jdbc, Transactions transactions, StaffLog log) {
        this.jdbc = jdbc;
        this.transactions = transactions;
        this.log = log;
    }

    public static Refusal notFound() {
        return Code.NOT_FOUND.because("没有这个商家", "There is no such merchant");
    }

    public Optional<Merchant> find(Id id) {
        return select(id, "");
    }

    public Merchant get(Id id) {
        return find(id).orElseThrow(Merchants::notFound);
    }

    public List<Id> withPhone(Phone phone) {
        return jdbc.sql("select id from merchant where phone = ?", phone).list(Rows.of(Id.class));
    }

    public Page<Merchant> list(Paging paging) {
        return jdbc.sql("select * from merchant where id > ? order by id", paging.afterName())
                .page(paging, MERCHANT, Merchant::id);
    }

    public Merchant put(Id id, MerchantChange change) {
        return transactions.run(() -> {
            Optional<Merchant> stored = select(id, "for no key update");
            Merchant merchant = change.onto(id, stored);
            jdbc.save(
                            "merchant",
                            stored.isPresent(),
                            "name, phone, address, may_reprint, accept_within_seconds, commission_bps, open, enabled",
                            "id")
                    .params(merchant.name(), merchant.phone(), merchant.address(), merchant.mayReprint())
                    .params(
                            merchant.acceptWithinSeconds(),
                            merchant.commissionBps(),
                            merchant.open(),
                            merchant.enabled(),
                            id)
                    .update();
            log.recordPut("/merchants/" + id, stored, merchant);
            return merchant;
        });
    }

    public Merchant setOpen(Id id, boolean open) {
        return jdbc.sql("update merchant set open = ? where id = ? returning *", open, id)
                .optional(MERCHANT)
                .orElseThrow(Merchants::notFound);
    }

    /**
     * The counter stays locked until the commit, and a rollback gives the number back, so there is no gap and no twin.
     */
    public int nextDayNo(Id id, LocalDate day) {
        return jdbc.sql("""
                        insert into merchant_day values (?, ?, 1)
                        on conflict (merchant_id, business_day) do update set last_no = merchant_day.last_no + 1 returning last_no""", id, day).single(Rows.of(Integer.class));
    }

    private Optional<Merchant> select(Id id, String lock) {
        return jdbc.sql("select * from merchant where id = ? " + lock, id).optional(MERCHANT);
    }
}
