package dev.baton.platform.database;

import dev.baton.core.CampusChoice;
import dev.baton.core.CampusScope;
import dev.baton.core.Scalar;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.RowMapper;
import org.springframework.jdbc.core.SqlParameterValue;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import org.springframework.util.StringUtils;

/** Spring's {@link JdbcClient}, with positional parameters that may be Baton's own value types. */
@Component
public final class Jdbc {

    private final JdbcClient client;

    Jdbc(JdbcClient client) {
        this.client = client;
    }

    public Sql sql(String text) {
        return new Sql(client.sql(text));
    }

    public boolean exists(String query, Object... values) {
        return sql("select exists (" + query + ")")
                .params(values)
                .query(Boolean.class)
                .single();
    }

    /** Takes a lock of this name, on all nodes, until the transaction ends. */
    public void lock(String name) {
        sql("select pg_advisory_xact_lock(hashtextextended(?, 0))")
                .param(name)
                .query((row, n) -> n)
                .list();
    }

    /** Like {@link #lock}, but many transactions can hold it at once. They keep only {@code lock} out. */
    public void lockShared(String name) {
        sql("select pg_advisory_xact_lock_shared(hashtextextended(?, 0))")
                .param(name)
                .query((row, n) -> n)
                .list();
    }

    /**
     * Builds the insert or update for a PUT; bind the columns first, then the keys. It is deliberately not an upsert:
     * if two requests insert the same row, one fails, and its retry keeps the fields that the other set.
     */
    public Sql save(String table, boolean exists, String columns, String keys) {
        return sql(
                exists
                        ? "update %s set (%s) = (%s) where (%s) = (%s)"
                                .formatted(table, columns, marks(columns), keys, marks(keys))
                        : "insert into %s (%s, %s) values (%s, %s)"
                                .formatted(table, columns, keys, marks(columns), marks(keys)));
    }

    private static String marks(String columns) {
        return columns.replaceAll("\\w+", "?");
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

        public Sql then(String rest) {
            return sql(text + " " + rest).params(values.toArray());
        }
    }

    public static final class Sql {

        private final JdbcClient.StatementSpec statement;

        private Sql(JdbcClient.StatementSpec statement) {
            this.statement = statement;
        }

        public Sql param(@Nullable Object value) {
            statement.param(plain(value));
            return this;
        }

        public Sql params(@Nullable Object... values) {
            Arrays.stream(values).forEach(this::param);
            return this;
        }

        /**
         * Binds a nullable parameter of a frequently run statement. An untyped null would make the driver prepare the
         * statement again and the server plan it again.
         */
        public Sql nullableParam(int sqlType, @Nullable Object value) {
            return param(value == null ? new SqlParameterValue(sqlType, null) : value);
        }

        public int update() {
            return statement.update();
        }

        public <T> JdbcClient.MappedQuerySpec<T> query(RowMapper<T> mapper) {
            return statement.query(mapper);
        }

        public <T> JdbcClient.MappedQuerySpec<T> query(Class<T> singleColumn) {
            return statement.query(singleColumn);
        }
    }

    private static @Nullable Object plain(@Nullable Object value) {
        if (value instanceof Scalar<?> scalar) {
            return scalar.value();
        }
        if (value instanceof Instant instant) {
            return instant.atOffset(ZoneOffset.UTC);
        }
        if (value instanceof List<?> list) {
            return list.stream().map(Object::toString).toArray(String[]::new);
        }
        return value instanceof Enum<?> constant ? constant.name() : value;
    }
}
