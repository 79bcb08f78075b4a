/** Money on its way back to whoever paid it. */
@NullMarked
package dev.baton.money.payment.refund;

import org.jspecify.annotations.NullMarked;
