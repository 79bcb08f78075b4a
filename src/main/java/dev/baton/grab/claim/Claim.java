package dev.baton.grab.claim;

import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.annotation.JsonInclude;
import dev.baton.core.Caller;
import dev.baton.core.Code;
import dev.baton.core.Id;
import dev.baton.core.OrderNo;
import dev.baton.order.Order;
import dev.baton.order.OrderMessage;
import dev.baton.order.Step;
import io.swagger.v3.oas.annotations.media.Schema;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** A courier's bid for an order. {@code code} says why it was lost. */
public record Claim(
        String claimId,
        OrderNo orderNo,
        @JsonIgnore Id courierId,
        Status status,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable Code code) {

    @Schema(name = "ClaimStatus")
    public enum Status {
        PENDING,
        WON,
        LOST
    }

    /** Goes through the outbox to the {@link ClaimConsumer}, and then to the process if the claim wins. */
    record Accept(String claimId) implements OrderMessage {
        static final String TYPE = "claim.made";
    }

    Step<Accept> asStep(Order order, Instant at) {
        return new Step<>(order, Caller.courier(courierId), new Accept(claimId), at);
    }
}
