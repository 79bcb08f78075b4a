package dev.baton.app;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.baton.core.Code;
import dev.baton.core.Id;
import dev.baton.errand.Recipient;
import dev.baton.platform.database.Jdbc;
import dev.baton.platform.database.RecordMapper;
import dev.baton.platform.database.Transactions;
import dev.baton.platform.support.Fields;
import dev.baton.platform.support.Json;
import dev.baton.ride.Place;
import io.swagger.v3.oas.annotations.media.Schema;
import jakarta.validation.Valid;
import jakarta.validation.constraints.Size;
import java.time.Clock;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Repository;

/** Each customer's saved addresses, for deliveries and for rides. */
@Repository
public class AddressBooks {
    private static final int MOST = 20;

    /** An errand needs the campus, the building and the recipient. A ride needs the place. */
    @Schema(example = """
    {"campusId": "sample", "buildingId": "12", "recipient": {"name": "收件人", "phone": "13800000000", "room": "305"}}""")
    public record Address(
            @Nullable Id campusId,
            @Nullable @Size(max = 64) String buildingId,
            @Nullable @Valid Recipient recipient,
            @Nullable @Valid Place place) {}

    public record SavedAddress(Id id, @JsonUnwrapped Address address) {}

    private final Jdbc jdbc;
    private final Transactions transactions;
    private final Clock clock;

    AddressBooks(Jdbc jdbc, Transactions transactions, Clock clock) {
        this.jdbc = jdbc;
        this.transactions = transactions;
        this.clock = clock;
    }

    /** The last saved first. */
    public List<SavedAddress> of(Id customerId) {
        return jdbc.sql("select * from address where customer_id = ? order by saved_at desc, id", customerId)
                .list(new RecordMapper<>(SavedAddress.class, "content::json as address"));
    }

    public SavedAddress put(Id customerId, Id id, Address address) {
        if (address.place() == null) {
            Fields.required("campusId", address.campusId());
            Fields.required("buildingId", address.buildingId());
            Fields.required("recipient", address.recipient());
        }
        return transactions.run(() -> {
            jdbc.lock("addresses " + customerId);
            if (of(customerId).stream().filter(other -> !other.id().equals(id)).count() >= MOST) {
                throw Code.TOO_LARGE.because(
                        "地址簿最多 %s 条，请先删除一条", "An address book has at most %s entries; delete one first", MOST);
            }
            jdbc.sql(
                            "insert into address values (?, ?, ?::jsonb, ?) on conflict (customer_id, id) do update set (content, saved_at) = (excluded.content, excluded.saved_at)")
                    .params(customerId, id, Json.write(address), clock.instant())
                    .update();
            return new SavedAddress(id, address);
        });
    }

    public void delete(Id customerId, Id id) {
        jdbc.sql("delete from address where customer_id = ? and id = ?", customerId, id)
                .update();
    }
}
