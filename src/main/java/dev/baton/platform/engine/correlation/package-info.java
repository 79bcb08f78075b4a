/** Delivers messages to running processes, and stores those that arrive while a process is stopped. */
@NullMarked
package dev.baton.platform.engine.correlation;

import org.jspecify.annotations.NullMarked;
