package dev.baton.money.payout;

import dev.baton.core.Caller;
import dev.baton.core.Fen;
import dev.baton.money.ledger.Provider;
import java.util.Optional;

/** Finds a payee's address at a provider other than the cashier. */
public interface PayoutAddresses {
    record Address(Provider provider, String value) {}

    /**
     * Returns empty if the cashier should make the payout. Refuses an amount that the provider is certain to reject.
     */
    Optional<Address> of(Caller payee, Fen amount);

    /** Whether the withdrawal's address still belongs to its payee. */
    boolean isCurrent(Withdrawal withdrawal);
}
