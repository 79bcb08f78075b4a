/** Values that every feature shares. */
@NullMarked
package dev.baton.core;

import org.jspecify.annotations.NullMarked;
