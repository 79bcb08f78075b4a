package dev.baton.platform.support;

import java.sql.SQLException;
import java.sql.SQLTransientException;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.dao.TransientDataAccessException;
import org.springframework.transaction.TransactionSystemException;

/** Distinguishes transient failures from permanent ones. */
public final class Outage {

    private Outage() {}

    /**
     * Returns true if any cause in the chain is a concurrency conflict or an unavailable database (SQL states 08 and
     * 57).
     */
    public static boolean isCauseOf(@Nullable Throwable failure) {
        return Stream.iterate(failure, Objects::nonNull, Throwable::getCause)
                .anyMatch(cause -> cause instanceof TransientDataAccessException
                        || cause instanceof SQLTransientException
                        || cause instanceof TransactionSystemException
                        || (cause instanceof SQLException sql
                                && String.valueOf(sql.getSQLState()).matches("(08|57).*")));
    }
}
