package dev.baton.order;

import java.time.Instant;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Something that happens to an order. Its name is the BPMN message's, and the type of the event it leaves. */
public interface OrderMessage {

    int MAX_TEXT = 500;

    ClassValue<String> NAMES = new ClassValue<>() {
        @Override
        protected String computeValue(Class<?> type) {
            return type.getSimpleName().replaceAll("(?<=.)(?=[A-Z])", "_").toUpperCase(Locale.ROOT);
        }
    };

    /** By default after its record: ReportProblem is REPORT_PROBLEM. */
    default String name() {
        return NAMES.get(getClass());
    }

    /** When it happened, by the sender's clock. */
    default @Nullable Instant occurredAt() {
        return null;
    }

    /** The record that the event and refusal logs keep. A message that carries a secret gives one without it. */
    default Object facts() {
        return this;
    }
}
