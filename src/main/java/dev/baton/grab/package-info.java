/** How an order gets its courier: listings, offers and assignments. */
@NullMarked
package dev.baton.grab;

import org.jspecify.annotations.NullMarked;
