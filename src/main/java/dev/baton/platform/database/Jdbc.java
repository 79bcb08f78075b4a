package dev.baton.platform.database;

import dev.baton.core.CampusChoice;
import dev.baton.core.CampusScope;
import dev.baton.core.Scalar;
import dev.baton.platform.support.Page;
import dev.baton.platform.support.Paging;
import java.net.URI;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.core.RowMapper;
import org.springframework.jdbc.core.SqlParameterValue;
import org.springframework.stereotype.Component;
import org.springframework.transaction.TransactionExecution;
import org.springframework.transaction.TransactionExecutionListener;
import org.springframework.util.StringUtils;

/**
 * Runs SQL with positional parameters that may be Baton's own value types. A {@linkplain Sql#queue queued} write goes
 * out with its transaction's next query or before the commit, so the transaction always reads what it has written.
 */
@Component
public final class Jdbc implements TransactionExecutionListener {

    private final JdbcTemplate database;

    Jdbc(JdbcTemplate database) {
        this.database = database;
    }

    public Sql sql(String text, @Nullable Object... values) {
        return new Sql(text).params(values);
    }

    /** This comes after every synchronization's own {@code beforeCommit}, in which more may be queued. */
    @Override
    public void beforeCommit(TransactionExecution transaction) {
        Batch batch = batch();
        while (!batch.isEmpty()) {
            batch.send();
        }
        batch.close();
    }

    private Optional<Batch> batchOfTransaction() {
        return PerTransaction.of(Batch.class, () -> new Batch(database));
    }

    private Batch batch() {
        return batchOfTransaction().orElseGet(() -> new Batch(database));
    }

    public boolean exists(String query, Object... values) {
        return sql("select exists (" + query + ")", values).single(Boolean.class);
    }

    /** Takes a lock of this name, on all nodes, until the transaction ends. */
    public void lock(String name) {
        sql("select pg_advisory_xact_lock(hashtextextended(?, 0))", name).update();
    }

    /** Like {@link #lock}, but many transactions can hold it at once. They keep only {@code lock} out. */
    public void lockShared(String name) {
        sql("select pg_advisory_xact_lock_shared(hashtextextended(?, 0))", name).update();
    }

    /** @param keys the columns of its primary key */
    public <R> RecordTable<R> table(String name, String keys, RecordMapper<R> mapper, String... computed) {
        return new RecordTable<>(this, name, keys, mapper, computed);
    }

    /**
     * Starts a query that includes only the conditions with a non-null value, so that the planner can pick the right
     * index.
     */
    public Filter where(String select) {
        return new Filter(select);
    }

    public final class Filter {

        private final StringBuilder text;
        private final List<Object> values = new ArrayList<>();

        private Filter(String select) {
            this.text = new StringBuilder(select).append(" where true");
        }

        public Filter and(String condition) {
            text.append(" and ").append(condition);
            return this;
        }

        /** Adds the condition unless the value is null. Every {@code ?} in it is bound to the value. */
        public Filter and(String condition, @Nullable Object value) {
            if (value != null) {
                text.append(" and ").append(condition);
                values.addAll(Collections.nCopies(StringUtils.countOccurrencesOf(condition, "?"), value));
            }
            return this;
        }

        /**
         * Keeps the rows for which this expression gives a chosen campus. It comes before any limit, so no campus
         * crowds out another.
         */
        public Filter within(CampusChoice choice, String campusId) {
            return and(CampusScope.covering(campusId), choice.scope().limit())
                    .and("lower(" + campusId + ") = lower(?)", choice.picked());
        }

        public Sql then(String rest, @Nullable Object... more) {
            return sql(text + " " + rest, values.toArray()).params(more);
        }
    }

    public final class Sql {

        private final String text;
        private final List<@Nullable Object> values = new ArrayList<>();

        private Sql(String text) {
            this.text = text;
        }

        public Sql param(@Nullable Object value) {
            values.add(plain(value));
            return this;
        }

        public Sql params(@Nullable Object... more) {
            Arrays.stream(more).forEach(this::param);
            return this;
        }

        /**
         * Binds a nullable parameter of a frequently run statement. An untyped null would make the driver prepare the
         * statement again and the server plan it again.
         */
        public Sql nullableParam(int sqlType, @Nullable Object value) {
            return param(value == null ? new SqlParameterValue(sqlType, null) : value);
        }

        /** Writes now, and returns the number of rows that changed. */
        public int update() {
            var changed = new AtomicInteger();
            Batch batch = batch();
            batch.add(new Batch.Statement(text, values, executed -> changed.set(executed.getUpdateCount()), () -> {}));
            if (!batch.isEmpty()) {
                batch.send();
            }
            return changed.get();
        }

        /** For a statement whose result nobody needs. Outside a transaction it is sent at once. */
        public void queue() {
            batchOfTransaction()
                    .filter(Batch::isOpen)
                    .ifPresentOrElse(
                            batch -> batch.add(new Batch.Statement(text, values, executed -> {}, () -> {})),
                            this::update);
        }

        /**
         * For a query whose rows can wait: {@code then} gets them before the commit, or at once outside a transaction.
         */
        public <T> void queue(Class<T> type, Consumer<List<T>> then) {
            Batch batch = batch();
            var query = new Query<>(batch, RecordMapper.of(type));
            batch.add(new Batch.Statement(text, values, query::read, () -> then.accept(query.list())));
            if (batchOfTransaction().isEmpty()) {
                batch.send();
            }
        }

        public <T> Query<T> query(RowMapper<T> mapper) {
            Batch batch = batch();
            var query = new Query<>(batch, mapper);
            batch.add(new Batch.Statement(text, values, query::read, () -> {}));
            return query;
        }

        public <T> Query<T> query(Class<T> type) {
            return query(RecordMapper.of(type));
        }

        public <T> List<T> list(Class<T> type) {
            return query(type).list();
        }

        public <T> Optional<T> optional(Class<T> type) {
            return query(type).optional();
        }

        public <T> T single(Class<T> type) {
            return query(type).single();
        }

        public <T> List<T> list(RowMapper<T> mapper) {
            return query(mapper).list();
        }

        /**
         * For a query that ends in its order. It fetches one row more than the page holds, to learn whether another
         * follows.
         */
        public <T> Page<T> page(Paging paging, RowMapper<T> mapper, Function<T, Object> cursor) {
            return paging.page(
                    sql(text + " limit ?", values.toArray())
                            .param(paging.rowsToFetch())
                            .list(mapper),
                    cursor);
        }

        public <T> Page<T> page(Paging paging, Class<T> type, Function<T, Object> cursor) {
            return page(paging, RecordMapper.of(type), cursor);
        }

        public <T> Optional<T> optional(RowMapper<T> mapper) {
            return query(mapper).optional();
        }

        public <T> T single(RowMapper<T> mapper) {
            return query(mapper).single();
        }
    }

    private static @Nullable Object plain(@Nullable Object value) {
        if (value instanceof Scalar<?> scalar) {
            return scalar.value();
        }
        if (value instanceof Instant instant) {
            return instant.atOffset(ZoneOffset.UTC);
        }
        if (value instanceof Duration duration) {
            return duration.toSeconds();
        }
        if (value instanceof URI address) {
            return address.toString();
        }
        if (value instanceof List<?> list) {
            return list.stream().map(Object::toString).toArray(String[]::new);
        }
        return value instanceof Enum<?> constant ? constant.name() : value;
    }
}
