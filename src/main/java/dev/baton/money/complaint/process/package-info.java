/** The delegates of {@code complaint.bpmn}. */
@NullMarked
package dev.baton.money.complaint.process;

import org.jspecify.annotations.NullMarked;
