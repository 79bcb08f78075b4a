package dev.baton.order.web;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.baton.core.Bilingual;
import dev.baton.core.Caller;
import dev.baton.core.Code;
import dev.baton.core.OrderNo;
import dev.baton.core.Refusal;
import dev.baton.core.Role;
import dev.baton.order.command.Answer;
import dev.baton.order.command.OrderMessages;
import dev.baton.platform.http.Allowed;
import dev.baton.platform.http.input.Bodies;
import dev.baton.platform.support.Outage;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.ArraySchema;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.validation.Valid;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RestController;

/** Takes a courier's offline queue, or a pile of parcels, in one request. */
@RestController
@Tag(name = "Orders")
class ScanRoutes {

    private static final Logger log = LoggerFactory.getLogger(ScanRoutes.class);

    @Schema(description = "A message, with its own fields beside these")
    record Scan(
            @NotNull @Size(min = 1, max = 255) String key,
            @NotNull OrderNo orderNo,
            @NotNull @Size(max = 64) String name) {}

    /** The items stay JSON here, since one that cannot be read must not cost the others. */
    @Schema(example = """
        {"items": [{"key": "scan-1", "orderNo": "ORD-20260001", "name": "DELIVER", "buildingId": "12"}]}""")
    record Scans(
            @NotNull @Size(max = 100) @ArraySchema(schema = @Schema(implementation = Scan.class), maxItems = 100)
            List<@NotNull JsonNode> items) {}

    /** {@code http} is what the order's own route would have answered. */
    @JsonInclude(JsonInclude.Include.NON_NULL)
    record ScanResult(
            String key,
            int http,
            @Nullable String status,
            @Nullable Boolean duplicate,
            @Nullable Code code,
            @Nullable Bilingual detail) {
        static ScanResult of(String key, Refusal refusal) {
            return new ScanResult(
                    key, refusal.code().httpStatus(), refusal.orderStatus(), null, refusal.code(), refusal.detail());
        }
    }

    record ScanResults(List<ScanResult> items) {}

    private final OrderMessages messages;
    private final Bodies bodies;

    ScanRoutes(OrderMessages messages, Bodies bodies) {

        this.messages = messages;
        this.bodies = bodies;
    }

    @PostMapping("/scans")
    @Allowed(Role.COURIER)
    @Operation(
            summary = "Send several messages, in order",
            description = "Each item is a message with its own `key` and `orderNo`, and succeeds or fails by itself.")
    ScanResults sendScans(Caller caller, @Valid @RequestBody Scans scans) {
        return new ScanResults(
                scans.items().stream().map(item -> send(caller, item)).toList());
    }

    private ScanResult send(Caller caller, JsonNode item) {
        String key = item.path("key").asText("");
        try {
            Answer answer = apply(caller, item);
            return new ScanResult(key, 200, answer.status().name(), answer.duplicate(), null, answer.detail());
        } catch (Refusal refusal) {
            return ScanResult.of(key, refusal);
        } catch (RuntimeException failure) {
            // The items before it are committed, so the app must hear about each one.
            log.error("A scan failed", failure);
            return ScanResult.of(
                    key,
                    (Outage.isCauseOf(failure) ? Code.UNAVAILABLE : Code.INTERNAL_ERROR)
                            .because(
                                    "未能处理，请用同一个 key 重试",
                                    "This scan was not processed; send it again with the same key"));
        }
    }

    private Answer apply(Caller caller, JsonNode item) {
        if (!(item instanceof ObjectNode fields)) {
            throw Refusal.invalid("items", "的每一项须为对象", "must each be an object");
        }
        Scan scan = bodies.read(fields.deepCopy().retain("key", "orderNo", "name"), Scan.class);
        return messages.send(
                caller,
                "key",
                scan.key(),
                scan.orderNo(),
                fields.deepCopy().<ObjectNode>without(List.of("key", "orderNo")));
    }
}
