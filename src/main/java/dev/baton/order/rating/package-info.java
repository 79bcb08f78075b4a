/** Customers' ratings of their orders. */
@NullMarked
package dev.baton.order.rating;

import org.jspecify.annotations.NullMarked;
