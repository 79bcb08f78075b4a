/** Payments and refunds, whichever provider moves the money. */
@NullMarked
package dev.baton.money.payment;

import org.jspecify.annotations.NullMarked;
