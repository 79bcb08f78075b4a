/** The go-live drill: an end-to-end check over HTTP that imports no other Baton package. */
@NullMarked
package dev.baton.sample.drill;

import org.jspecify.annotations.NullMarked;
