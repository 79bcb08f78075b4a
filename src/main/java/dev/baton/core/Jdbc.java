package dev.baton.core;

import java.time.Instant;
import java.time.ZoneOffset;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.RowMapper;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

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
