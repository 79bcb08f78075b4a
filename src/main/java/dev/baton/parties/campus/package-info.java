/** Campuses, with their buildings and fees. */
@NullMarked
package dev.baton.parties.campus;

import org.jspecify.annotations.NullMarked;
