/** Payments, refunds, withdrawals, the ledger, and the cashier (the operator's own payment service). */
@NullMarked
package dev.baton.money;

import org.jspecify.annotations.NullMarked;
