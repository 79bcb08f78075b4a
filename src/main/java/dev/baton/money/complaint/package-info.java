/** Customers' complaints about completed orders. */
@NullMarked
package dev.baton.money.complaint;

import org.jspecify.annotations.NullMarked;
