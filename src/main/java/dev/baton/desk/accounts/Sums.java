package dev.baton.desk.accounts;

import dev.baton.core.Fen;
import dev.baton.platform.database.Rows;
import io.swagger.v3.oas.annotations.media.Schema;
import java.sql.ResultSet;
import java.sql.SQLException;

/** {@code earningsFen} went to couriers for their work, and {@code goodsFen} to whoever supplied or bought goods. */
@Schema(name = "AccountsSums")
public record Sums(
        Fen paidInFen,
        Fen refundedFen,
        Fen paidOutFen,
        Fen earningsFen,
        Fen goodsFen,
        Fen compensationFen,
        Fen platformFen) {

    static final Sums NONE = new Sums(Fen.ZERO, Fen.ZERO, Fen.ZERO, Fen.ZERO, Fen.ZERO, Fen.ZERO, Fen.ZERO);

    static Sums read(ResultSet row) throws SQLException {
        return new Sums(
                Rows.fen(row, "paid_in"),
                Rows.fen(row, "refunded"),
                Rows.fen(row, "paid_out"),
                Rows.fen(row, "earnings"),
                Rows.fen(row, "goods"),
                Rows.fen(row, "compensation"),
                Rows.fen(row, "platform"));
    }

    Sums plus(Sums other) {
        return new Sums(
                paidInFen.plus(other.paidInFen),
                refundedFen.plus(other.refundedFen),
                paidOutFen.plus(other.paidOutFen),
                earningsFen.plus(other.earningsFen),
                goodsFen.plus(other.goodsFen),
                compensationFen.plus(other.compensationFen),
                platformFen.plus(other.platformFen));
    }

    Fen changeInOwed() {
        return paidInFen.minus(refundedFen).minus(paidOutFen).minus(platformFen);
    }
}
