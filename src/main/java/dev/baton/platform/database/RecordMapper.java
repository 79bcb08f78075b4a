package dev.baton.platform.database;

import static java.util.Objects.requireNonNull;

import dev.baton.core.Bilingual;
import dev.baton.core.Fen;
import dev.baton.core.Scalar;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.BeanUtils;
import org.springframework.core.ResolvableType;
import org.springframework.jdbc.core.RowMapper;
import org.springframework.jdbc.support.JdbcUtils;
import org.springframework.util.Assert;
import org.springframework.util.ReflectionUtils;

/**
 * Maps a record to columns and back. A component's column is its name in snake case, such as {@code order_no}. An
 * amount's ends in {@code _fen}, a duration's in {@code _seconds}, and a text has {@code _zh} and {@code _en}. A record
 * inside the record is spread over columns in the same way, and a list of records is JSON.
 */
public final class RecordMapper<R> implements RowMapper<R> {

    private static final ClassValue<RowMapper<?>> BY_NAMES = new ClassValue<>() {
        @Override
        protected RowMapper<?> computeValue(Class<?> type) {
            return isSpread(type)
                    ? new RecordMapper<>(type)
                    : (row, n) -> new Column(
                                    row.getMetaData().getColumnLabel(1), ResolvableType.forClass(type), false, false)
                            .read(row);
        }
    };

    /** It has a column, or parts of its own, or neither if it is not stored. */
    private record Part(
            Method accessor,
            boolean nullable,
            @Nullable Column column,
            @Nullable Shape inner) {}

    private record Shape(Constructor<?> constructor, List<Part> parts) {}

    private record Alias(String column, String path) {}

    record Cell(Column column, @Nullable Object value) {

        Object parameter() {
            return column.parameterFor(value);
        }
    }

    private final Class<R> type;
    private final List<Alias> aliases;
    private final Set<Alias> used = new HashSet<>();
    private final Shape shape;

    /**
     * @param exceptions each is one of {@code deadline_at as deadline}, {@code day_no as numbered.value},
     *     {@code pickup_* as pickup}, {@code terms::json as terms} and {@code null as enabled}
     */
    public RecordMapper(Class<R> type, String... exceptions) {
        this.type = type;
        this.aliases = Stream.of(exceptions)
                .flatMap(several -> Stream.of(several.split(",\\s*", -1)))
                .map(alias -> alias.split(" as ", 2))
                .map(alias -> new Alias(alias[0], "." + alias[1]))
                .toList();
        this.shape = shapeOf(type, "", "");
        Assert.isTrue(used.containsAll(aliases), () -> type + " lacks a component of " + aliases);
    }

    /** For a record whose columns all have the usual names, or for the value of a row's first column. */
    @SuppressWarnings("unchecked")
    public static <T> RowMapper<T> of(Class<T> type) {
        return (RowMapper<T>) BY_NAMES.get(type);
    }

    @Override
    public R mapRow(ResultSet row, int n) throws SQLException {
        return type.cast(requireNonNull(read(shape, false, row)));
    }

    /** A record that may be null is null where a part of it that may not be is. */
    private static @Nullable Object read(Shape shape, boolean optional, ResultSet row) throws SQLException {
        var values = new @Nullable Object[shape.parts().size()];
        for (int i = 0; i < values.length; i++) {
            Part part = shape.parts().get(i);
            values[i] = part.column() != null
                    ? part.column().read(row)
                    : part.inner() == null ? null : read(part.inner(), optional || part.nullable(), row);
            if (optional && values[i] == null && !part.nullable()) {
                return null;
            }
        }
        return BeanUtils.instantiateClass(shape.constructor(), values);
    }

    /** In the order of the components. */
    List<Cell> cellsOf(R record) {
        var cells = new ArrayList<Cell>();
        collect(shape, record, cells);
        return cells;
    }

    private static void collect(Shape shape, @Nullable Object record, List<Cell> cells) {
        for (Part part : shape.parts()) {
            Object value = record == null ? null : ReflectionUtils.invokeMethod(part.accessor(), record);
            if (part.column() != null) {
                cells.add(new Cell(part.column(), value));
            } else if (part.inner() != null) {
                collect(part.inner(), value, cells);
            }
        }
    }

    private Shape shapeOf(Class<?> record, String path, String prefix) {
        return new Shape(
                canonicalConstructorOf(record),
                Stream.of(record.getRecordComponents())
                        .map(each -> partOf(each, path + "." + each.getName(), prefix))
                        .toList());
    }

    private static Constructor<?> canonicalConstructorOf(Class<?> record) {
        try {
            return ReflectionUtils.accessibleConstructor(
                    record,
                    Stream.of(record.getRecordComponents())
                            .map(RecordComponent::getType)
                            .toArray(Class<?>[]::new));
        } catch (NoSuchMethodException e) {
            throw new IllegalStateException(e);
        }
    }

    private Part partOf(RecordComponent component, String path, String prefix) {
        Class<?> kind = component.getType();
        Method accessor = component.getAccessor();
        // Also a public one, or its caller would be checked at each call.
        accessor.setAccessible(true);
        boolean nullable = component.getAnnotatedType().isAnnotationPresent(Nullable.class);
        String usual = prefix + JdbcUtils.convertPropertyNameToUnderscoreName(component.getName());
        String name = aliasOf(path, isSpread(kind))
                .orElse(
                        kind == Bilingual.class
                                ? usual + "_*"
                                : isSpread(kind)
                                        ? prefix + "*"
                                        : kind == Fen.class && !usual.endsWith("_fen")
                                                ? usual + "_fen"
                                                : kind == Duration.class ? usual + "_seconds" : usual);
        if (name.equals("null") || name.endsWith("*")) {
            return new Part(
                    accessor, nullable, null, name.equals("null") ? null : shapeOf(kind, path, name.replace("*", "")));
        }
        var generic = ResolvableType.forType(component.getGenericType());
        boolean json = name.endsWith("::json")
                || (kind == List.class && isSpread(generic.getGeneric().toClass()));
        return new Part(accessor, nullable, new Column(name.replace("::json", ""), generic, json, nullable), null);
    }

    private Optional<String> aliasOf(String path, boolean takesAPrefix) {
        Optional<Alias> found = aliases.stream()
                .filter(alias -> path.endsWith(alias.path())
                        && (takesAPrefix || !alias.column().endsWith("*")))
                .findFirst();
        found.ifPresent(used::add);
        return found.map(Alias::column);
    }

    private static boolean isSpread(Class<?> type) {
        return type.isRecord() && !Scalar.class.isAssignableFrom(type);
    }
}
