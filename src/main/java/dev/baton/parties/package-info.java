/** The parties to an order: campuses, couriers, merchants and staff. */
@NullMarked
package dev.baton.parties;

import org.jspecify.annotations.NullMarked;
