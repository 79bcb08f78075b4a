/** External tasks: the steps that the operator's own services work on. */
@NullMarked
package dev.baton.platform.engine.worker;

import org.jspecify.annotations.NullMarked;
