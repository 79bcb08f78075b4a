/** Listings, claims and assignments. */
@NullMarked
package dev.baton.grab;

import org.jspecify.annotations.NullMarked;
