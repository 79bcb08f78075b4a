/** Prices an order of either kind without placing it. */
@NullMarked
package dev.baton.quote;

import org.jspecify.annotations.NullMarked;
