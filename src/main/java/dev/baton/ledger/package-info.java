/** The books and the wallets. */
@NullMarked
package dev.baton.ledger;

import org.jspecify.annotations.NullMarked;
