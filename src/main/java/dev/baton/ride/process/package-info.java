/** What {@code ride.bpmn} calls. */
@NullMarked
package dev.baton.ride.process;

import org.jspecify.annotations.NullMarked;
