/** Payments and refunds, whichever provider moves the money. */
@NullMarked
package dev.baton.payment;

import org.jspecify.annotations.NullMarked;
