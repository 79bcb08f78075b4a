/** The cashier: the operator's own payment service, used as a payment provider. */
@NullMarked
package dev.baton.money.cashier;

import org.jspecify.annotations.NullMarked;
