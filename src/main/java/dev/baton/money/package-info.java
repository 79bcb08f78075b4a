/** Payments, refunds and withdrawals, the books, and the cashier. */
@NullMarked
package dev.baton.money;

import org.jspecify.annotations.NullMarked;
