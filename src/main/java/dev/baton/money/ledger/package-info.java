/** The ledger and the wallets. */
@NullMarked
package dev.baton.money.ledger;

import org.jspecify.annotations.NullMarked;
