/** Technical infrastructure. Nothing here imports a feature package. */
@NullMarked
package dev.baton.platform;

import org.jspecify.annotations.NullMarked;
