/** The go-live drill: an end-to-end check that knows Baton only through HTTP. */
@NullMarked
package dev.baton.sample.drill;

import org.jspecify.annotations.NullMarked;
