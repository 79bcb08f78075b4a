package dev.baton.order.web;

import static java.util.Objects.requireNonNull;

import dev.baton.core.Role;
import dev.baton.order.OrderDiagrams;
import dev.baton.order.OrderKind;
import dev.baton.order.OrderStatus;
import dev.baton.order.command.MessageRule;
import dev.baton.order.command.MessageRules;
import dev.baton.platform.http.Routes;
import io.swagger.v3.oas.models.OpenAPI;
import io.swagger.v3.oas.models.Operation;
import io.swagger.v3.oas.models.media.Schema;
import io.swagger.v3.oas.models.media.StringSchema;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.springdoc.core.customizers.OpenApiCustomizer;
import org.springframework.stereotype.Component;

/**
 * Writes the messages' rules into the OpenAPI document: who may send each and when, and the values of
 * {@code allowedMessages}.
 */
@Component
class MessageDocument implements OpenApiCustomizer {

    private final MessageRules rules;
    private final OrderDiagrams diagrams;

    MessageDocument(MessageRules rules, OrderDiagrams diagrams) {
        this.rules = rules;
        this.diagrams = diagrams;
    }

    @Override
    public void customise(OpenAPI document) {
        listMessages(document, List.of(OrderKind.ERRAND), "ErrandView", "PlacedErrandView");
        listMessages(document, List.of(OrderKind.RIDE), "RideView", "PlacedRideView");
        listMessages(document, List.of(OrderKind.values()), "Answer");
        for (OrderKind kind : OrderKind.values()) {
            Operation send = requireNonNull(
                            document.getPaths().get(Routes.PREFIX + "/" + kind.key() + "s/{orderNo}/messages"))
                    .getPost();
            send.setDescription(rules.of(kind).stream()
                    .map(rule -> row(kind, rule))
                    .collect(Collectors.joining(
                            "\n", "| Message | From | While | Once only |\n|---|---|---|---|\n", "")));
        }
    }

    private void listMessages(OpenAPI document, List<OrderKind> kinds, String... schemas) {
        List<String> names = kinds.stream()
                .flatMap(kind -> Stream.concat(
                        rules.of(kind).stream().map(MessageRule::name),
                        Stream.concat(diagrams.of(kind).forwardMessages().stream(), diagrams.ownMessagesOf(kind))
                                .sorted()))
                .distinct()
                .toList();
        for (String name : schemas) {
            Schema<?> schema =
                    requireNonNull(document.getComponents().getSchemas().get(name), name);
            Schema<?> allowed = requireNonNull(schema.getProperties().get("allowedMessages"));
            allowed.setItems(new StringSchema()._enum(names));
        }
    }

    private String row(OrderKind kind, MessageRule rule) {
        String senders = rule.senders().stream().sorted().map(Role::name).collect(Collectors.joining(", "));
        String statuses = diagrams.of(kind).waits().stream()
                .filter(wait -> wait.messages().containsKey(rule.name()))
                .map(wait -> OrderStatus.valueOf(wait.status()))
                .distinct()
                .sorted()
                .map(OrderStatus::name)
                .collect(Collectors.joining(", "));
        return "| %s | %s | %s | %s |"
                .formatted(
                        rule.name(),
                        senders.isEmpty() ? "a provider's callback" : senders,
                        statuses,
                        rule.once() ? "yes" : "");
    }
}
