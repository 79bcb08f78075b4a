/** The operator's own payment service as a provider. */
@NullMarked
package dev.baton.cashier;

import org.jspecify.annotations.NullMarked;
