package dev.baton.platform.database;

import dev.baton.platform.support.PresentRequest;
import java.sql.Connection;
import java.sql.SQLException;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.factory.config.BeanPostProcessor;
import org.springframework.context.ApplicationListener;
import org.springframework.context.event.ContextRefreshedEvent;
import org.springframework.jdbc.datasource.DelegatingDataSource;
import org.springframework.jdbc.datasource.SingleConnectionDataSource;
import org.springframework.stereotype.Component;

/**
 * Keeps a thread from holding one pooled connection while it waits for another, since enough such threads would wait
 * for each other for ever. A query inside a query shares its connection, and a request's transaction inside another is
 * an error.
 */
@Component
class OneConnectionPerThread implements BeanPostProcessor, ApplicationListener<ContextRefreshedEvent> {
    @SuppressWarnings("ThreadLocalUsage") // One for each pool.
    private final ThreadLocal<@Nullable Connection> last = new ThreadLocal<>();
    /** Flyway needs two connections, and runs alone. */
    private volatile boolean started;

    @Override
    public void onApplicationEvent(ContextRefreshedEvent event) {
        started = true;
    }

    @Override
    public Object postProcessAfterInitialization(Object bean, String name) {
        return bean instanceof DataSource pool
                ? new DelegatingDataSource(pool) {
                    @Override
                    public Connection getConnection() throws SQLException {
                        return started ? borrow(pool) : pool.getConnection();
                    }
                }
                : bean;
    }

    private Connection borrow(DataSource pool) throws SQLException {
        Connection held = last.get();
        if (held == null || held.isClosed()) {
            Connection borrowed = pool.getConnection();
            last.set(borrowed);
            return borrowed;
        }
        if (held.getAutoCommit()) {
            return new SingleConnectionDataSource(held, true).getConnection();
        }
        if (servesTheApi()) {
            throw new IllegalStateException("This request asked for a second connection inside a transaction");
        }
        // The engine nests transactions in its own jobs and pages. Their few threads cannot hold the whole pool.
        return pool.getConnection();
    }

    private static boolean servesTheApi() {
        return PresentRequest.find()
                .filter(request -> !PresentRequest.isForTheConsole(request))
                .isPresent();
    }
}
