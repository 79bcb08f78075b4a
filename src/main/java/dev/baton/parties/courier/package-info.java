/** The roster of couriers, and which of them are online. */
@NullMarked
package dev.baton.parties.courier;

import org.jspecify.annotations.NullMarked;
