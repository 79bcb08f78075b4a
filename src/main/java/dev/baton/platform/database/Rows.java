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
import org.springframework.core.convert.support.DefaultConversionService;
import org.springframework.jdbc.core.RowMapper;

/** Reads Baton's value types from a row. */
public final class Rows {

    private Rows() {}

    /** Reads a row's only column. */
    public static <T> RowMapper<T> of(Class<T> type) {
        return (row, n) -> type.cast(value(row, row.getMetaData().getColumnLabel(1), type));
    }

    static @Nullable Object value(ResultSet row, String column, Class<?> type) throws SQLException {
        if (type == String.class) {
            return row.getString(column);
        }
        if (type == Fen.class) {
            return fen(row, column);
        }
        if (type == Instant.class) {
            return instantOrNull(row, column);
        }
        if (type == List.class) {
            return strings(row, column);
        }
        return DefaultConversionService.getSharedInstance().convert(row.getObject(column), type);
    }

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
