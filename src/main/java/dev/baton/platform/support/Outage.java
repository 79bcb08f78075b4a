package dev.baton.platform.support;

import java.sql.SQLException;
import java.sql.SQLTransientException;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.dao.TransientDataAccessException;
import org.springframework.transaction.TransactionSystemException;

/** Tells a failure that will pass by itself from one that will not. */
public final class Outage {

    private Outage() {}

    /** A lost race, or a database that is away (SQL states 08 and 57), however deep the engine wrapped it. */
    public static boolean isBehind(@Nullable Throwable failure) {
        return Stream.iterate(failure, Objects::nonNull, Throwable::getCause)
                .anyMatch(cause -> cause instanceof TransientDataAccessException
                        || cause instanceof SQLTransientException
                        || cause instanceof TransactionSystemException
                        || (cause instanceof SQLException sql
                                && String.valueOf(sql.getSQLState()).matches("(08|57).*")));
    }
}
