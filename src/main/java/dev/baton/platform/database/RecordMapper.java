package dev.baton.platform.database;

import dev.baton.core.Bilingual;
import dev.baton.core.Fen;
import java.lang.reflect.Constructor;
import java.lang.reflect.RecordComponent;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.BeanUtils;
import org.springframework.jdbc.core.RowMapper;
import org.springframework.jdbc.support.JdbcUtils;

/**
 * Reads a row into a record. Each component comes from the column of its name in snake case, as {@code order_no} for
 * {@code orderNo}.
 */
public final class RecordMapper<R extends Record> implements RowMapper<R> {

    private final Constructor<R> constructor;
    private final List<RowMapper<@Nullable Object>> components;

    /** @param others the columns with other names, such as {@code deadline_at as deadline} */
    public RecordMapper(Class<R> type, String... others) {
        Map<String, String> columns = Stream.of(others)
                .map(alias -> alias.split(" as ", 2))
                .collect(Collectors.toMap(alias -> alias[1], alias -> alias[0]));
        this.constructor = BeanUtils.getResolvableConstructor(type);
        this.components = Stream.of(type.getRecordComponents())
                .map(part -> reader(
                        part,
                        columns.getOrDefault(
                                part.getName(), JdbcUtils.convertPropertyNameToUnderscoreName(part.getName()))))
                .toList();
    }

    @Override
    public R mapRow(ResultSet row, int n) throws SQLException {
        var values = new Object[components.size()];
        for (int i = 0; i < values.length; i++) {
            values[i] = components.get(i).mapRow(row, n);
        }
        return BeanUtils.instantiateClass(constructor, values);
    }

    /** An amount that cannot be null is zero where its column is, as is the sum of no rows. */
    private static RowMapper<@Nullable Object> reader(RecordComponent part, String column) {
        Class<?> type = part.getType();
        if (type == Fen.class && part.getAnnotatedType().isAnnotationPresent(Nullable.class)) {
            return (row, n) -> Rows.fenOrNull(row, column);
        }
        return type == Bilingual.class ? (row, n) -> Rows.text(row, column) : (row, n) -> Rows.value(row, column, type);
    }
}
