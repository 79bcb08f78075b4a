package dev.baton.platform.database;

import dev.baton.core.Fen;
import dev.baton.platform.support.Json;
import java.sql.Array;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Types;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.OffsetDateTime;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.core.ResolvableType;
import org.springframework.core.convert.ConversionService;
import org.springframework.core.convert.support.DefaultConversionService;
import org.springframework.jdbc.core.SqlParameterValue;
import org.springframework.jdbc.core.SqlTypeValue;
import org.springframework.jdbc.core.StatementCreatorUtils;

/** One column, and the Java type of its values. A type of Baton's own is made by its constructor or its {@code of}. */
record Column(String name, ResolvableType type, boolean json, boolean nullable) {

    private static final ConversionService CONVERSIONS = DefaultConversionService.getSharedInstance();

    /** An amount that cannot be null is zero where its column is, as is the sum of no rows. */
    @Nullable Object read(ResultSet row) throws SQLException {
        Class<?> target = type.toClass();
        Object stored = json || target == String.class
                ? row.getString(name)
                : target == Instant.class
                        ? row.getObject(name, OffsetDateTime.class)
                        : target == LocalDate.class ? row.getObject(name, LocalDate.class) : row.getObject(name);
        if (stored == null) {
            return nullable ? null : target == List.class ? List.of() : zero();
        }
        if (json && (target == List.class || !CONVERSIONS.canConvert(String.class, target))) {
            return Json.read((String) stored, type.getType());
        }
        if (stored instanceof Array array) {
            return Stream.of((Object[]) array.getArray())
                    .map(element -> convert(element, type.getGeneric().toClass()))
                    .toList();
        }
        return convert(stored, target);
    }

    private static @Nullable Object convert(Object stored, Class<?> target) {
        if (stored instanceof OffsetDateTime time) {
            return time.toInstant();
        }
        if (stored instanceof Number number && (target == Fen.class || target == Duration.class)) {
            return target == Fen.class ? Fen.of(number.longValue()) : Duration.ofSeconds(number.longValue());
        }
        return target.isInstance(stored) ? stored : CONVERSIONS.convert(stored, target);
    }

    String mark() {
        return json ? "?::jsonb" : "?";
    }

    /** A null gets a type, or the driver would prepare the statement again and the server plan it again. */
    Object parameterFor(@Nullable Object value) {
        Object given = value == null && !nullable ? zero() : value;
        if (given != null) {
            return json ? Json.writeLarge(given) : given;
        }
        Class<?> sent = type.toClass();
        int sqlType = StatementCreatorUtils.javaTypeToSqlParameterType(
                sent == Instant.class ? OffsetDateTime.class : sent == Fen.class ? Long.class : sent);
        return new SqlParameterValue(sqlType == SqlTypeValue.TYPE_UNKNOWN ? Types.VARCHAR : sqlType, null);
    }

    private @Nullable Fen zero() {
        return type.toClass() == Fen.class ? Fen.ZERO : null;
    }
}
