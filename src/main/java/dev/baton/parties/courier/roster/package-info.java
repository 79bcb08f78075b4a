/** Imports couriers from a spreadsheet. */
@NullMarked
package dev.baton.parties.courier.roster;

import org.jspecify.annotations.NullMarked;
