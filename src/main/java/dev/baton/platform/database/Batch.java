package dev.baton.platform.database;

import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.ArgumentPreparedStatementSetter;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.core.PreparedStatementCallback;
import org.springframework.transaction.support.TransactionSynchronization;

/** The statements that a transaction has not sent yet. They go to the database in order, in one round trip. */
final class Batch implements TransactionSynchronization {

    /** Keeps a long loop of writes far below the driver's limit on parameters. */
    private static final int MOST_STATEMENTS = 100;

    interface Reader {
        void read(PreparedStatement executed) throws SQLException;
    }

    /** {@code then} runs once the whole batch has been read, so it may send statements of its own. */
    record Statement(String sql, List<@Nullable Object> values, Reader reader, Runnable then) {}

    private final JdbcTemplate database;
    private final List<Statement> unsent = new ArrayList<>();
    private boolean open = true;

    Batch(JdbcTemplate database) {
        this.database = database;
    }

    void add(Statement statement) {
        unsent.add(statement);
        if (unsent.size() == MOST_STATEMENTS) {
            send();
        }
    }

    /** Whether a commit is still to come, before which what waits here will be sent. */
    boolean isOpen() {
        return open;
    }

    void close() {
        open = false;
    }

    boolean isEmpty() {
        return unsent.isEmpty();
    }

    void send() {
        List<Statement> statements = List.copyOf(unsent);
        unsent.clear();
        String sql = statements.stream().map(Statement::sql).collect(Collectors.joining(";\n"));
        Object[] values =
                statements.stream().flatMap(each -> each.values().stream()).toArray();
        database.execute(sql, (PreparedStatementCallback<Boolean>) all -> {
            new ArgumentPreparedStatementSetter(values).setValues(all);
            all.execute();
            for (Statement statement : statements) {
                statement.reader().read(all);
                all.getMoreResults();
            }
            return true;
        });
        statements.forEach(statement -> statement.then().run());
    }
}
