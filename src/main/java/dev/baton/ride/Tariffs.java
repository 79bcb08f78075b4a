package dev.baton.ride;

import dev.baton.core.Code;
import dev.baton.core.Fen;
import dev.baton.platform.database.Jdbc;
import dev.baton.platform.database.Transactions;
import dev.baton.platform.support.Fields;
import io.swagger.v3.oas.annotations.media.Schema;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Repository;

@Repository
public class Tariffs {

    @Schema(example = """
            {"baseFeeFen": 3900, "includedMeters": 10000, "perKmFen": 400, "commissionBps": 2000}""")
    public record TariffChange(
            @Nullable @Min(1) @Max(Fen.LIMIT) Long baseFeeFen,
            @Nullable @Min(0) @Max(Tariff.MAX_METERS) Integer includedMeters,
            @Nullable @Min(0) @Max(Fen.LIMIT) Long perKmFen,
            @Nullable @Min(0) @Max(10_000) Integer commissionBps) {

        Tariff onto(Optional<Tariff> stored) {
            return new Tariff(
                    Fen.of(Fields.required(
                            "baseFeeFen",
                            baseFeeFen,
                            stored,
                            old -> old.baseFeeFen().value())),
                    Fields.required("includedMeters", includedMeters, stored, Tariff::includedMeters),
                    Fen.of(Fields.required(
                            "perKmFen", perKmFen, stored, old -> old.perKmFen().value())),
                    Fields.required("commissionBps", commissionBps, stored, Tariff::commissionBps));
        }
    }

    private final Jdbc jdbc;
    private final Transactions transactions;

    Tariffs(Jdbc jdbc, Transactions transactions) {
        this.jdbc = jdbc;
        this.transactions = transactions;
    }

    public Tariff get() {
        return select("")
                .orElseThrow(
                        () -> Code.NOT_FOUND.because("尚未设置代驾价格，请联系管理员", "There is no ride tariff yet; ask an admin"));
    }

    public Tariff put(TariffChange change) {
        return transactions.run(() -> {
            Optional<Tariff> stored = select("for update");
            Tariff tariff = change.onto(stored);
            jdbc.save(
                            "ride_tariff",
                            stored.isPresent(),
                            "base_fee_fen, included_meters, per_km_fen, commission_bps",
                            "only_row")
                    .params(
                            tariff.baseFeeFen(),
                            tariff.includedMeters(),
                            tariff.perKmFen(),
                            tariff.commissionBps(),
                            true)
                    .update();
            return tariff;
        });
    }

    private Optional<Tariff> select(String lock) {
        return jdbc.sql("select * from ride_tariff " + lock)
                .query((row, n) -> Tariff.read(row))
                .optional();
    }
}
