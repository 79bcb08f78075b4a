/** What a rule decides about an errand or a ride, and the writer that stores it. */
@NullMarked
package dev.baton.order.change;

import org.jspecify.annotations.NullMarked;
