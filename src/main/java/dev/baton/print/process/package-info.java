/** What {@code print.bpmn} calls. */
@NullMarked
package dev.baton.print.process;

import org.jspecify.annotations.NullMarked;
