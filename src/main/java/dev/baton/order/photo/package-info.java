/** Photos of an order, as proof of delivery or with a complaint. */
@NullMarked
package dev.baton.order.photo;

import org.jspecify.annotations.NullMarked;
