package dev.baton.order.web;

import static java.util.Objects.requireNonNull;

import dev.baton.core.Role;
import dev.baton.order.OrderDiagrams;
import dev.baton.order.OrderKind;
import dev.baton.order.OrderStatus;
import dev.baton.order.OwnMessage;
import dev.baton.order.command.MessageRule;
import dev.baton.order.command.MessageRules;
import dev.baton.platform.engine.diagram.Diagram;
import dev.baton.platform.http.Routes;
import dev.baton.platform.http.document.DocumentPart;
import dev.baton.platform.http.document.Schemas;
import io.swagger.v3.oas.models.OpenAPI;
import io.swagger.v3.oas.models.Operation;
import io.swagger.v3.oas.models.media.JsonSchema;
import io.swagger.v3.oas.models.media.Schema;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.springframework.stereotype.Component;
import org.springframework.util.StringUtils;

/** Writes what the diagrams know into the OpenAPI document: the statuses and messages of each kind of order. */
@Component
record MessageDocument(MessageRules rules, OrderDiagrams diagrams) implements DocumentPart {

    @Override
    public List<Class<?>> records() {
        return List.of(OwnMessage.class);
    }

    @Override
    public void describe(OpenAPI document) {
        for (OrderKind kind : OrderKind.values()) {
            String name = StringUtils.capitalize(kind.key());
            document.schema(name + "Status", Schemas.text(statusesOf(kind)));
            document.schema(name + "MessageName", Schemas.text(messagesOf(kind)));
            Schemas.copy(document, "Answer", name + "Answer");
            for (String view : List.of(name + "View", "Placed" + name + "View", name + "Answer")) {
                Schema<?> schema =
                        Schemas.named(document, view).addProperty("status", Schemas.reference(name + "Status"));
                Schema<?> allowed = requireNonNull(schema.getProperties().get("allowedMessages"));
                allowed.setItems(Schemas.reference(name + "MessageName"));
            }
            addOwnMessages(document, kind, name);
            Operation send = requireNonNull(
                            document.getPaths().get(Routes.PREFIX + "/" + kind.key() + "s/{orderNo}/messages"))
                    .getPost();
            requireNonNull(send.getResponses().get("200"))
                    .getContent()
                    .values()
                    .forEach(body -> body.setSchema(Schemas.reference(name + "Answer")));
            send.setDescription(rules.of(kind).stream()
                    .map(rule -> row(kind, rule))
                    .collect(Collectors.joining(
                            "\n", "| Message | From | While | Once only |\n|---|---|---|---|\n", "")));
        }
        // Both kinds have some of the messages, so a scan can fit more than one.
        Schemas.named(document, "Scan")
                .addAllOfItem(new JsonSchema()
                        .addAnyOfItem(Schemas.reference("ErrandMessage"))
                        .addAnyOfItem(Schemas.reference("RideMessage")));
        document.getComponents().getSchemas().keySet().removeAll(Set.of("Answer", "OwnMessage"));
    }

    private List<String> statusesOf(OrderKind kind) {
        Set<String> waits =
                diagrams.of(kind).waits().stream().map(Diagram.Wait::status).collect(Collectors.toSet());
        return Stream.of(OrderStatus.values())
                .filter(status -> status.isFinal() || waits.contains(status.name()))
                .map(OrderStatus::name)
                .toList();
    }

    private List<String> messagesOf(OrderKind kind) {
        return Stream.concat(
                        rules.of(kind).stream().map(MessageRule::name),
                        Stream.concat(diagrams.of(kind).forwardMessages().stream(), diagrams.ownMessagesOf(kind))
                                .sorted())
                .distinct()
                .toList();
    }

    private void addOwnMessages(OpenAPI document, OrderKind kind, String name) {
        List<String> drawn = diagrams.ownMessagesOf(kind).distinct().sorted().toList();
        if (!drawn.isEmpty()) {
            String own = "Own" + name + "Message";
            Schemas.copy(document, "OwnMessage", own).addProperty("name", Schemas.text(drawn));
            Schema<?> union = Schemas.named(document, name + "Message").addOneOfItem(Schemas.reference(own));
            drawn.forEach(message -> union.getDiscriminator()
                    .mapping(message, Schemas.reference(own).get$ref()));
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
