package dev.baton.ride;

import dev.baton.core.Fen;
import dev.baton.platform.database.Rows;
import java.sql.ResultSet;
import java.sql.SQLException;

/** What a ride costs. Each ride keeps the tariff under which it was ordered. */
public record Tariff(Fen baseFeeFen, int includedMeters, Fen perKmFen, int commissionBps) {

    public static final int MAX_METERS = 2_000_000;

    /** Distance beyond the included metres is rounded up to whole kilometres. */
    public Fen fare(int meters) {
        return baseFeeFen.plus(perKmFen.times((Math.max(0, meters - includedMeters) + 999) / 1000));
    }

    static Tariff read(ResultSet row) throws SQLException {
        return new Tariff(
                Rows.fen(row, "base_fee_fen"),
                row.getInt("included_meters"),
                Rows.fen(row, "per_km_fen"),
                row.getInt("commission_bps"));
    }
}
