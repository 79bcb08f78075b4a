/** Small helpers that any package may use. */
@NullMarked
package dev.baton.platform.support;

import org.jspecify.annotations.NullMarked;
