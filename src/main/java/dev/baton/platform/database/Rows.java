package dev.baton.platform.database;

import dev.baton.core.Bilingual;
import dev.baton.core.Fen;
import dev.baton.core.Id;
import dev.baton.core.OrderNo;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Reads Baton's value types from a row. */
public final class Rows {

    private Rows() {}

    public static Instant instant(ResultSet row, String column) throws SQLException {
        return row.getObject(column, OffsetDateTime.class).toInstant();
    }

    public static @Nullable Instant instantOrNull(ResultSet row, String column) throws SQLException {
        return row.getObject(column) == null ? null : instant(row, column);
    }

    public static Fen fen(ResultSet row, String column) throws SQLException {
        return Fen.of(row.getLong(column));
    }

    public static @Nullable Fen fenOrNull(ResultSet row, String column) throws SQLException {
        return row.getObject(column) == null ? null : fen(row, column);
    }

    public static Id id(ResultSet row, String column) throws SQLException {
        return new Id(row.getString(column));
    }

    public static OrderNo orderNo(ResultSet row) throws SQLException {
        return new OrderNo(row.getString("order_no"));
    }

    /** Reads the pair of columns {@code <name>_zh} and {@code <name>_en}. */
    public static Bilingual text(ResultSet row, String name) throws SQLException {
        return new Bilingual(row.getString(name + "_zh"), row.getString(name + "_en"));
    }

    public static List<String> strings(ResultSet row, String column) throws SQLException {
        return List.of((String[]) row.getArray(column).getArray());
    }

    public static <T> @Nullable T orNull(ResultSet row, String column, Function<String, T> type) throws SQLException {
        String text = row.getString(column);
        return text == null ? null : type.apply(text);
    }
}
