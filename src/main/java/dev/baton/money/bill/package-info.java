/** Reconciliation: compares a provider's bill with Baton's own payments and refunds. */
@NullMarked
package dev.baton.money.bill;

import org.jspecify.annotations.NullMarked;
