package dev.baton.money.payout;

import dev.baton.core.Caller;
import dev.baton.core.Fen;
import dev.baton.money.ledger.Provider;
import java.util.Optional;

/** Where a provider other than the cashier can send a payee's money. */
public interface PayoutAddresses {
    record Address(Provider provider, String value) {}

    /** Empty where the cashier is to pay. Refuses an amount that the provider is sure to turn down. */
    Optional<Address> of(Caller payee, Fen amount);
}
