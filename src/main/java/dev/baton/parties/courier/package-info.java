/** The roster, and who is online. */
@NullMarked
package dev.baton.parties.courier;

import org.jspecify.annotations.NullMarked;
