/** Divides an order's money among its parties, however the order ends. */
@NullMarked
package dev.baton.money.settlement;

import org.jspecify.annotations.NullMarked;
