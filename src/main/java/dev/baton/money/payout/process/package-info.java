/** The beans that {@code payout.bpmn} calls. */
@NullMarked
package dev.baton.money.payout.process;

import org.jspecify.annotations.NullMarked;
