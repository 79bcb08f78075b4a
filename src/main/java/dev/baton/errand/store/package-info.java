/** An errand's tables, and the writer that stores what a rule has decided. */
@NullMarked
package dev.baton.errand.store;

import org.jspecify.annotations.NullMarked;
