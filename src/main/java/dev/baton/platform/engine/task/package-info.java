/** User tasks, and the decisions that end them. */
@NullMarked
package dev.baton.platform.engine.task;

import org.jspecify.annotations.NullMarked;
