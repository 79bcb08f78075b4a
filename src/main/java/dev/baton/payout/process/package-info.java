/** What {@code payout.bpmn} calls. */
@NullMarked
package dev.baton.payout.process;

import org.jspecify.annotations.NullMarked;
