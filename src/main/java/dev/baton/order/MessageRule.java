package dev.baton.order;

import dev.baton.core.Code;
import dev.baton.core.Role;
import java.util.Set;
import java.util.function.Function;

/**
 * Who may send a message, and in which statuses it fits. The diagram decides what happens next. The statuses here tell
 * apps what to offer and guard the row against a token that was moved by hand; a test holds them to the diagram.
 */
public interface MessageRule {

    String name();

    Set<Role> senders();

    Set<OrderStatus> statuses();

    default boolean isOpenTo(Role role) {
        return senders().stream().anyMatch(role::covers);
    }

    default void requireOpenTo(Role role) {
        if (!isOpenTo(role)) {
            throw Code.FORBIDDEN.because("您的身份不能发送 %s", "Your role may not send %s", name());
        }
    }

    default boolean fits(OrderStatus status) {
        return statuses().contains(status);
    }

    /** A person's decision fits any order that has not ended. */
    static boolean fits(Step<?> step, Function<String, MessageRule> named) {
        OrderStatus from = step.order().status();
        return step.message() instanceof OrderDecision
                ? !from.isFinal()
                : named.apply(step.message().name()).fits(from);
    }
}
