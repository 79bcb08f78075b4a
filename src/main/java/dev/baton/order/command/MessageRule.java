package dev.baton.order.command;

import static java.util.Objects.requireNonNull;

import dev.baton.core.Role;
import dev.baton.order.OrderMessage;
import dev.baton.order.SentBy;
import dev.baton.platform.support.SealedTypes;
import java.util.List;
import java.util.Set;

/** Who may send one message, and whether only once. */
public record MessageRule(String name, Set<Role> senders, boolean once, boolean againAfterARelease) {
    /** One for each record of a sealed interface, from its {@link SentBy}. */
    static List<MessageRule> declaredIn(Class<? extends OrderMessage> messages) {
        return SealedTypes.kindsOf(messages).stream()
                .map(record -> {
                    SentBy declared = requireNonNull(record.getAnnotation(SentBy.class), record + " needs @SentBy");
                    return new MessageRule(
                            SealedTypes.nameOf(record),
                            Set.of(declared.value()),
                            declared.once(),
                            declared.againAfterARelease());
                })
                .toList();
    }

    boolean isOpenTo(Role role) {
        return senders.stream().anyMatch(role::covers);
    }
}
