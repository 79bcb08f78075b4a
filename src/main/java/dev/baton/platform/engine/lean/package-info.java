/** Replacements for parts of the engine that leave out work which Baton does not need. */
@NullMarked
package dev.baton.platform.engine.lean;

import org.jspecify.annotations.NullMarked;
