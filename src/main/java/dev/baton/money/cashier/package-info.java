/** The operator's own payment service as a provider. */
@NullMarked
package dev.baton.money.cashier;

import org.jspecify.annotations.NullMarked;
