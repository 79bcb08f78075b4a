/** What a customer pays after an order's first payment: tips, dearer goods and fees. */
@NullMarked
package dev.baton.money.payment.charge;

import org.jspecify.annotations.NullMarked;
