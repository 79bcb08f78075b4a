/** The machinery. Nothing here imports a feature. */
@NullMarked
package dev.baton.platform;

import org.jspecify.annotations.NullMarked;
