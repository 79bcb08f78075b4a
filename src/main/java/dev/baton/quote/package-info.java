/** Prices an errand or a ride without placing it. */
@NullMarked
package dev.baton.quote;

import org.jspecify.annotations.NullMarked;
