package dev.baton.parties.merchant;

import dev.baton.core.Code;
import dev.baton.core.Id;
import dev.baton.core.Phone;
import dev.baton.core.Refusal;
import dev.baton.platform.database.Jdbc;
import dev.baton.platform.database.Rows;
import dev.baton.platform.database.Transactions;
import dev.baton.platform.support.Fields;
import dev.baton.platform.support.Page;
import dev.baton.platform.support.Paging;
import io.swagger.v3.oas.annotations.media.Schema;
import jakarta.validation.constraints.Size;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Repository;

@Repository
public class Merchants {

    @Schema(example = """
            {"name": "二食堂面馆", "phone": "13800005001"}""")
    public record MerchantChange(
            @Nullable @Size(min = 1, max = 64) String name,
            @Nullable Phone phone,
            @Nullable Boolean mayReprint) {

        Merchant onto(Id id, Optional<Merchant> stored) {
            return new Merchant(
                    id,
                    Fields.required("name", name, stored, Merchant::name),
                    phone != null ? phone : stored.map(Merchant::phone).orElse(null),
                    Fields.optional(mayReprint, stored, Merchant::mayReprint, false));
        }
    }

    private final Jdbc jdbc;
    private final Transactions transactions;

    Merchants(Jdbc jdbc, Transactions transactions) {
        this.jdbc = jdbc;
        this.transactions = transactions;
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
        return jdbc.sql("select id from merchant where phone = ?")
                .param(phone)
                .query((row, n) -> Rows.id(row, "id"))
                .list();
    }

    public Page<Merchant> list(Paging paging) {
        return paging.page(
                jdbc.sql("select * from merchant where id > ? order by id limit ?")
                        .params(paging.afterName(), paging.rowsToFetch())
                        .query(Merchants::merchant)
                        .list(),
                Merchant::id);
    }

    public Merchant put(Id id, MerchantChange change) {
        return transactions.run(() -> {
            Optional<Merchant> stored = select(id, "for no key update");
            Merchant merchant = change.onto(id, stored);
            jdbc.save("merchant", stored.isPresent(), "name, phone, may_reprint", "id")
                    .params(merchant.name(), merchant.phone(), merchant.mayReprint(), id)
                    .update();
            return merchant;
        });
    }

    private Optional<Merchant> select(Id id, String lock) {
        return jdbc.sql("select * from merchant where id = ? " + lock)
                .param(id)
                .query(Merchants::merchant)
                .optional();
    }

    private static Merchant merchant(ResultSet row, int n) throws SQLException {
        return new Merchant(
                Rows.id(row, "id"),
                row.getString("name"),
                Rows.orNull(row, "phone", Phone::new),
                row.getBoolean("may_reprint"));
    }
}
