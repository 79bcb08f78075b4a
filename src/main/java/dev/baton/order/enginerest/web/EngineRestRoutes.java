package dev.baton.order.enginerest.web;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.baton.core.Caller;
import dev.baton.core.CampusScope;
import dev.baton.core.Id;
import dev.baton.core.OrderNo;
import dev.baton.core.Refusal;
import dev.baton.order.Order;
import dev.baton.order.OrderTable;
import dev.baton.order.command.OrderMessages;
import dev.baton.parties.access.CampusLookup;
import dev.baton.platform.engine.correlation.Processes;
import dev.baton.platform.http.Allowed;
import dev.baton.platform.http.Routes;
import dev.baton.platform.http.Unprefixed;
import dev.baton.platform.http.input.Bodies;
import dev.baton.platform.idempotency.RequestKey;
import dev.baton.platform.support.Json;
import dev.baton.print.PrintTask;
import dev.baton.print.PrintTaskTable;
import dev.baton.print.request.PrintMessages;
import io.swagger.v3.oas.annotations.Hidden;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestHeader;
import org.springframework.web.bind.annotation.RestController;

/**
 * Takes Camunda's correlation request down Baton's own path. Its variables become the message's fields and never reach
 * the engine.
 */
@Hidden
@Unprefixed
@RestController
record EngineRestRoutes(
        OrderTable orders,
        OrderMessages orderMessages,
        PrintTaskTable tickets,
        PrintMessages printMessages,
        Processes processes,
        Bodies bodies,
        CampusLookup lookup) {
    private static final List<String> NOT_HONOURED = List.of(
            "all",
            "tenantId",
            "processInstanceId",
            "correlationKeys",
            "localCorrelationKeys",
            "processVariablesLocal",
            "processVariablesToTriggeredScope",
            "variablesInResultEnabled");

    record Correlation(
            @NotNull @Size(min = 1, max = 64) String messageName,
            @NotNull Id businessKey,
            @Nullable Boolean resultEnabled) {}

    record Result(String resultType, Execution execution) {}

    /** The ids are the process instance's, and null for a duplicate of a message to one that has ended. */
    record Execution(
            @Nullable String id,
            @Nullable String processInstanceId,
            boolean ended,
            @Nullable String tenantId) {}

    @PostMapping(Routes.ENGINE_REST + "/message")
    @Allowed({})
    ResponseEntity<List<Result>> correlateMessage(
            Caller caller,
            CampusScope scope,
            @RequestHeader(name = "Idempotency-Key", required = false) @Nullable String sentKey,
            @RequestBody JsonNode body) {
        Correlation request = read(body);
        lookup.requireWithin(scope, request.businessKey().value());
        String key = sentKey == null ? UUID.randomUUID().toString() : RequestKey.unquoted(sentKey);
        Optional<Order> order = OrderNo.parse(request.businessKey().value()).flatMap(orders::find);
        String process = order.map(known -> known.kind().key()).orElse("print");
        String number = order.map(known -> known.no().value())
                .or(() -> tickets.findFor(caller, request.businessKey()).map(PrintTask::taskId))
                .orElseThrow(OrderTable::notFound);
        boolean wantsResult = Boolean.TRUE.equals(request.resultEnabled());
        String instance = wantsResult ? processes.instanceOf(process, number).orElse(null) : null;
        ObjectNode message = messageOf(request, body.path("processVariables"));

        boolean duplicate = order.isPresent()
                ? orderMessages
                        .send(caller, "Idempotency-Key", key, order.get().no(), message)
                        .duplicate()
                : printMessages
                        .send(
                                RequestKey.of(
                                        caller,
                                        "Idempotency-Key",
                                        key,
                                        "POST",
                                        Routes.PREFIX + "/print-tasks/" + number + "/messages"),
                                request.businessKey(),
                                message)
                        .duplicate();

        ResponseEntity.BodyBuilder reply = ResponseEntity.status(wantsResult ? HttpStatus.OK : HttpStatus.NO_CONTENT);
        if (duplicate) {
            reply.header("Baton-Duplicate", "true");
        }
        return wantsResult
                ? reply.body(List.of(new Result(
                        "Execution",
                        new Execution(
                                instance,
                                instance,
                                processes.instanceOf(process, number).isEmpty(),
                                null))))
                : reply.build();
    }

    private Correlation read(JsonNode body) {
        if (!(body instanceof ObjectNode fields)) {
            throw Refusal.invalid("body", "须为 JSON 对象", "must be a JSON object");
        }
        // Generated clients send every option, with null, false or nothing in it.
        NOT_HONOURED.stream()
                .filter(option -> !fields.path(option).toString().matches("|null|false|\"\"|\\{}"))
                .findFirst()
                .ifPresent(option -> {
                    throw Refusal.invalid(
                            option,
                            "不受支持：Baton 只按 businessKey 关联到一个订单或小票",
                            "is not supported: Baton correlates with one order or ticket, by its businessKey");
                });
        return bodies.read(
                fields.deepCopy()
                        .remove(NOT_HONOURED)
                        .<ObjectNode>without(List.of("processVariables", "withoutTenantId")),
                Correlation.class);
    }

    private static ObjectNode messageOf(Correlation request, JsonNode variables) {
        if (!variables.isObject() && !variables.isNull() && !variables.isMissingNode()) {
            throw Refusal.invalid("processVariables", "须为对象", "must be an object");
        }
        ObjectNode message = JsonNodeFactory.instance.objectNode();
        variables.forEachEntry((name, variable) -> {
            if (!variable.isObject() || name.equals("name")) {
                throw Refusal.invalid(
                        "processVariables",
                        "中每个变量须写成 {\"value\": …}，且不能叫 name",
                        "must give each variable as {\"value\": …}, and none may be called name");
            }
            message.set(name, valueOf(name, variable));
        });
        return message.put("name", request.messageName());
    }

    /** Camunda's clients send a variable of the type Json or Object as JSON inside a string. */
    private static @Nullable JsonNode valueOf(String name, JsonNode variable) {
        JsonNode value = variable.get("value");
        if (value == null
                || !value.isTextual()
                || !variable.path("type").asText().matches("(?i)json|object")) {
            return value;
        }
        try {
            return Json.read(value.asText(), JsonNode.class);
        } catch (UncheckedIOException notJson) {
            throw Refusal.invalid(
                    "processVariables",
                    "中 %s 的值须序列化为 application/json",
                    "must have the value of %s serialised as application/json",
                    name);
        }
    }
}
