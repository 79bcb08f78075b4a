package dev.baton.platform.database;

import java.util.Optional;
import java.util.function.Supplier;
import org.springframework.transaction.support.TransactionSynchronization;
import org.springframework.transaction.support.TransactionSynchronizationManager;

/** Holds one object of a given type per transaction. The object can act when the transaction commits. */
public final class PerTransaction {
    private PerTransaction() {}

    /** Returns the current transaction's instance, creating it on first use, or empty outside a transaction. */
    public static <T extends TransactionSynchronization> Optional<T> of(Class<T> type, Supplier<T> first) {
        if (!TransactionSynchronizationManager.isActualTransactionActive()
                || !TransactionSynchronizationManager.isSynchronizationActive()) {
            return Optional.empty();
        }
        for (TransactionSynchronization known : TransactionSynchronizationManager.getSynchronizations()) {
            if (type.isInstance(known)) {
                return Optional.of(type.cast(known));
            }
        }
        T created = first.get();
        TransactionSynchronizationManager.registerSynchronization(created);
        return Optional.of(created);
    }
}
