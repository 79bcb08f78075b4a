/** Who takes part: campuses, couriers, merchants and staff. */
@NullMarked
package dev.baton.parties;

import org.jspecify.annotations.NullMarked;
