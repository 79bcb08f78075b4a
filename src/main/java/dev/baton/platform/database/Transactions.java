package dev.baton.platform.database;

import static java.util.Objects.requireNonNull;

import java.util.Objects;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.springframework.dao.ConcurrencyFailureException;
import org.springframework.dao.DuplicateKeyException;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionSynchronization;
import org.springframework.transaction.support.TransactionSynchronizationManager;
import org.springframework.transaction.support.TransactionTemplate;

/** Runs work in one transaction, and retries it from the start after a concurrency conflict. */
@Component
public class Transactions {

    private static final int RETRIES = 3;

    private final TransactionTemplate template;

    Transactions(TransactionTemplate template) {
        this.template = template;
    }

    public <T> T run(Supplier<T> work) {
        for (int retry = 0; ; retry++) {
            try {
                return requireNonNull(template.execute(status -> work.get()));
            } catch (RuntimeException failure) {
                if (retry == RETRIES || !isLostRace(failure)) {
                    throw failure;
                }
            }
        }
    }

    /**
     * The job executor updates a job's row without holding the order's lock, which can make a valid step fail. And if
     * two transactions insert the same row, the loser finds the winner's row on its retry. The engine may have wrapped
     * either.
     */
    private static boolean isLostRace(Throwable failure) {
        return Stream.iterate(failure, Objects::nonNull, Throwable::getCause)
                .anyMatch(cause ->
                        cause instanceof ConcurrencyFailureException || cause instanceof DuplicateKeyException);
    }

    /** For work that takes a lock which many want, so that the present transaction holds it only while it commits. */
    public void justBeforeCommit(Runnable work) {
        TransactionSynchronizationManager.registerSynchronization(new TransactionSynchronization() {
            @Override
            public void beforeCommit(boolean readOnly) {
                work.run();
            }
        });
    }
}
