/** The dispatchers' routes. */
@NullMarked
package dev.baton.desk;

import org.jspecify.annotations.NullMarked;
