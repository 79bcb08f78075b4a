package dev.baton.ride.fare;

import dev.baton.core.Code;
import dev.baton.platform.database.Jdbc;
import dev.baton.platform.database.Transactions;
import dev.baton.platform.stafflog.StaffLog;
import dev.baton.platform.support.Json;
import java.sql.Types;
import java.util.Optional;
import org.springframework.jdbc.core.SqlParameterValue;
import org.springframework.stereotype.Repository;

@Repository
public class Tariffs {
    private final Jdbc jdbc;
    private final Transactions transactions;
    private final StaffLog log;

    Tariffs(Jdbc jdbc, Transactions transactions, StaffLog log) {
        this.jdbc = jdbc;
        this.transactions = transactions;
        this.log = log;
    }

    public Tariff get() {
        return select("")
                .orElseThrow(
                        () -> Code.NOT_FOUND.because("尚未设置代驾价格，请联系管理员", "There is no ride tariff yet; ask an admin"));
    }

    /** The tariff that {@link #put} would store. */
    public Tariff preview(TariffChange change) {
        return change.onto(select(""));
    }

    public Tariff put(TariffChange change) {
        return transactions.run(() -> {
            Optional<Tariff> stored = select("for update");
            Tariff tariff = change.onto(stored);
            jdbc.save(
                            "ride_tariff",
                            stored.isPresent(),
                            "base_fee_fen, included_meters, per_km_fen, commission_bps, terms",
                            "only_row")
                    .params(tariff.baseFeeFen(), tariff.includedMeters(), tariff.perKmFen(), tariff.commissionBps())
                    .params(new SqlParameterValue(Types.OTHER, Json.write(tariff.terms())), true)
                    .update();
            log.recordPut("/ride-tariff", stored, tariff);
            return tariff;
        });
    }

    private Optional<Tariff> select(String lock) {
        return jdbc.sql("select * from ride_tariff " + lock).optional((row, n) -> Tariff.read(row));
    }

    public Optional<Tariff> find() {
        return select("");
    }
}
