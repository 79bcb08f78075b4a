package dev.baton.ride.fare;

import dev.baton.core.Code;
import dev.baton.platform.database.Jdbc;
import dev.baton.platform.database.RecordMapper;
import dev.baton.platform.database.RecordTable;
import dev.baton.platform.database.Transactions;
import dev.baton.platform.stafflog.StaffLog;
import java.util.Optional;
import org.springframework.stereotype.Repository;

@Repository
public class Tariffs {
    private record Row(boolean onlyRow, Tariff tariff) {}

    private final Transactions transactions;
    private final StaffLog log;
    private final RecordTable<Row> table;

    Tariffs(Jdbc jdbc, Transactions transactions, StaffLog log) {
        this.transactions = transactions;
        this.log = log;
        this.table = jdbc.table("ride_tariff", "only_row", new RecordMapper<>(Row.class, "terms::json as terms"));
    }

    public Tariff get() {
        return find().orElseThrow(
                        () -> Code.NOT_FOUND.because("尚未设置代驾价格，请联系管理员", "There is no ride tariff yet; ask an admin"));
    }

    /** The tariff that {@link #put} would store. */
    public Tariff preview(TariffChange change) {
        return change.onto(find());
    }

    public Tariff put(TariffChange change) {
        return transactions.run(() -> {
            Optional<Tariff> stored = table.lock(true).optional().map(Row::tariff);
            Tariff tariff = change.onto(stored);
            table.save(stored.map(old -> new Row(true, old)), new Row(true, tariff));
            log.recordPut("/ride-tariff", stored, tariff);
            return tariff;
        });
    }

    public Optional<Tariff> find() {
        return table.find(true).map(Row::tariff);
    }
}
