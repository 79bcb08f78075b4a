/** The go-live drill: an HTTP client that imports nothing else of Baton. */
@NullMarked
package dev.baton.sample.drill;

import org.jspecify.annotations.NullMarked;
