package dev.baton.platform.database;

import static java.util.Objects.requireNonNull;

import java.util.function.Supplier;
import org.springframework.dao.ConcurrencyFailureException;
import org.springframework.dao.DuplicateKeyException;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/** Runs work as one transaction, from the top again if it lost a race. */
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
            } catch (ConcurrencyFailureException | DuplicateKeyException lostRace) {
                // Acquiring a job changes its row without the order's lock, which can fail a valid step.
                // And of two first inserts of one row, the loser finds the winner's on its next try.
                if (retry == RETRIES) {
                    throw lostRace;
                }
            }
        }
    }
}
