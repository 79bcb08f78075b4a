package dev.baton.platform.database;

import static java.util.Objects.requireNonNull;

import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.springframework.dao.support.DataAccessUtils;
import org.springframework.jdbc.core.RowMapper;
import org.springframework.jdbc.core.RowMapperResultSetExtractor;

/**
 * The rows of a query, which is sent when they are first asked for. In a transaction, queries that are made before any
 * of them is read share one round trip.
 */
public final class Query<T> {

    private final Batch batch;
    private final RowMapper<T> mapper;
    private @Nullable List<T> rows;

    Query(Batch batch, RowMapper<T> mapper) {
        this.batch = batch;
        this.mapper = mapper;
    }

    void read(PreparedStatement executed) throws SQLException {
        try (ResultSet result = executed.getResultSet()) {
            rows = new RowMapperResultSetExtractor<>(mapper).extractData(result);
        }
    }

    public List<T> list() {
        if (rows == null) {
            batch.send();
        }
        return requireNonNull(rows);
    }

    public Set<T> set() {
        return new LinkedHashSet<>(list());
    }

    public Optional<T> optional() {
        return DataAccessUtils.optionalResult(list());
    }

    public T single() {
        return DataAccessUtils.requiredSingleResult(list());
    }
}
