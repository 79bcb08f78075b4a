/** Finding an order, and all that is known of it. */
@NullMarked
package dev.baton.desk.order;

import org.jspecify.annotations.NullMarked;
