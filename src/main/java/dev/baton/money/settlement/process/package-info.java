/** The delegates and conditions of {@code charge.bpmn}. */
@NullMarked
package dev.baton.money.settlement.process;

import org.jspecify.annotations.NullMarked;
