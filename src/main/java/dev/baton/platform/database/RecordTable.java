package dev.baton.platform.database;

import dev.baton.platform.database.RecordMapper.Cell;
import dev.baton.platform.support.Page;
import dev.baton.platform.support.Paging;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.util.Assert;

/** A table whose rows are records. Its writes are {@linkplain Jdbc.Sql#queue queued}. */
public final class RecordTable<R> {

    private final Jdbc jdbc;
    private final String name;
    private final List<String> keys;
    private final RecordMapper<R> mapper;
    private final List<String> computed;
    private final String select;

    /** @param computed columns that are only read, each as {@code expression as name} */
    RecordTable(Jdbc jdbc, String name, String keys, RecordMapper<R> mapper, String... computed) {
        this.jdbc = jdbc;
        this.name = name;
        this.keys = List.of(keys.split(", "));
        this.mapper = mapper;
        this.computed = Stream.of(computed)
                .map(each -> each.replaceFirst("(?s).* as ", ""))
                .toList();
        this.select = Stream.concat(Stream.of("*"), Stream.of(computed)).collect(Collectors.joining(", "));
    }

    /** The condition may be followed by an order, a limit or a lock. */
    public Query<R> where(String condition, @Nullable Object... values) {
        return jdbc.sql("select " + select + " from " + name + " where " + condition, values)
                .query(mapper);
    }

    public Optional<R> find(Object... key) {
        return where(byKey(), key).optional();
    }

    public Query<R> lock(Object... key) {
        return where(byKey() + " for no key update", key);
    }

    /** For a table whose key is a name. */
    public Page<R> page(Paging paging, Function<R, Object> key) {
        return paging.page(
                where("%1$s > ? order by %1$s limit ?".formatted(keys.get(0)), paging.afterName(), paging.rowsToFetch())
                        .list(),
                key);
    }

    /** Changes the rows at once, and returns them. */
    public Query<R> set(String assignmentsAndCondition, @Nullable Object... values) {
        Query<R> changed = jdbc.sql(
                        "update " + name + " set " + assignmentsAndCondition + " returning " + select, values)
                .query(mapper);
        changed.list();
        return changed;
    }

    /** @param others the names and values, in pairs, of columns that the record does not have */
    public void insert(R record, Object... others) {

        var names = new ArrayList<String>();
        var marks = new ArrayList<String>();
        var values = new ArrayList<Object>();
        for (Cell cell : cellsOf(record)) {
            names.add(cell.column().name());
            marks.add(cell.column().mark());
            values.add(cell.parameter());
        }
        for (int i = 0; i < others.length; i += 2) {
            names.add((String) others[i]);
            marks.add("?");
            values.add(others[i + 1]);
        }
        jdbc.sql(
                        "insert into " + name + " (" + String.join(", ", names) + ") values ("
                                + String.join(", ", marks) + ")",
                        values.toArray())
                .queue();
    }

    /** Writes only the columns that differ. The caller holds the row's lock. */
    public void update(R before, R after) {
        List<Cell> old = cellsOf(before);
        List<Cell> now = cellsOf(after);
        List<Cell> changed = IntStream.range(0, now.size())
                .filter(i -> !Objects.equals(now.get(i).value(), old.get(i).value()))
                .mapToObj(now::get)
                .toList();
        List<Cell> key =
                old.stream().filter(cell -> keys.contains(cell.column().name())).toList();
        Assert.state(key.size() == keys.size(), "The record lacks a column of its key");
        if (!changed.isEmpty()) {
            jdbc.sql("update " + name + " set " + equations(changed, ", ") + " where " + equations(key, " and "))
                    .params(Stream.concat(changed.stream(), key.stream())
                            .map(Cell::parameter)
                            .toArray())
                    .queue();
        }
    }

    private static String equations(List<Cell> cells, String separator) {
        return cells.stream()
                .map(cell -> cell.column().name() + " = " + cell.column().mark())
                .collect(Collectors.joining(separator));
    }

    /**
     * For a PUT. It is not an upsert: if two requests insert the same row, one fails, and its retry keeps the fields
     * that the other has set.
     */
    public void save(Optional<R> stored, R record, Object... others) {
        stored.ifPresentOrElse(before -> update(before, record), () -> insert(record, others));
    }

    private List<Cell> cellsOf(R record) {
        return mapper.cellsOf(record).stream()
                .filter(cell -> !computed.contains(cell.column().name()))
                .toList();
    }

    private String byKey() {
        return String.join(" = ? and ", keys) + " = ?";
    }
}
