package dev.baton.parties.customer;

import dev.baton.core.Caller;
import dev.baton.core.Editable;
import dev.baton.core.Id;
import dev.baton.platform.database.Jdbc;
import dev.baton.platform.database.Transactions;
import dev.baton.platform.stafflog.StaffLog;
import dev.baton.platform.support.Fields;
import io.swagger.v3.oas.annotations.media.Schema;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import java.time.Clock;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Repository;

/** Who may not place orders. The statement that inserts an order checks this table. */
@Repository
public class Customers {

    public record Customer(Id id, boolean blocked, @Nullable String reason) implements Editable {}

    @Schema(example = """
        {"blocked": true, "reason": "多次恶意投诉"}""")
    public record CustomerChange(
            @NotNull Boolean blocked,
            @Nullable @Size(max = 500) String reason) {}

    private final Jdbc jdbc;
    private final Clock clock;
    private final Transactions transactions;
    private final StaffLog log;

    Customers(Jdbc jdbc, Clock clock, Transactions transactions, StaffLog log) {
        this.jdbc = jdbc;
        this.clock = clock;
        this.transactions = transactions;
        this.log = log;
    }

    public Customer get(Id id) {
        return jdbc.sql("select * from customer where id = ?", id)
                .optional(Customer.class)
                .orElse(new Customer(id, false, null));
    }

    public Customer put(Id id, CustomerChange change, Caller by) {
        if (change.blocked()) {
            Fields.required("reason", change.reason());
        }
        var customer = new Customer(id, change.blocked(), change.reason());
        return transactions.run(() -> {
            jdbc.lock("customer " + id);
            log.recordPut("/customers/" + id, Optional.of(get(id)), customer);
            jdbc.sql("""
         insert into customer (id, blocked, reason, changed_by, changed_at) values (?, ?, ?, ?, ?)
         on conflict (id) do update set (blocked, reason, changed_by, changed_at) =
             (excluded.blocked, excluded.reason, excluded.changed_by, excluded.changed_at)""")
                    .params(id, change.blocked(), change.reason(), by, clock.instant())
                    .update();
            return customer;
        });
    }
}
