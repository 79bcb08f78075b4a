/** The way of a command to its order: the runner, the admission of a message, and the step into the process. */
@NullMarked
package dev.baton.order.command;

import org.jspecify.annotations.NullMarked;
