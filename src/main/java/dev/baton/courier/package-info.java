/** The roster, and who is online. */
@NullMarked
package dev.baton.courier;

import org.jspecify.annotations.NullMarked;
