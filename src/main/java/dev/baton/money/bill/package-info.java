/** Reconciliation: a provider's bill against Baton's own payments and refunds. */
@NullMarked
package dev.baton.money.bill;

import org.jspecify.annotations.NullMarked;
