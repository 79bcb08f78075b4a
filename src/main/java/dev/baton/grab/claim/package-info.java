/** A courier's bid for an order, decided from a queue. */
@NullMarked
package dev.baton.grab.claim;

import org.jspecify.annotations.NullMarked;
