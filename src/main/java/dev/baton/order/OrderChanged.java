package dev.baton.order;

import com.fasterxml.jackson.annotation.JsonIgnore;
import dev.baton.core.Fen;
import dev.baton.core.Id;
import dev.baton.core.OrderNo;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/**
 * Published in the transaction of each event, and sent on to the operator's systems as it is. So it holds identifiers
 * only, and nothing that anyone typed.
 *
 * @param type such as {@code errand.delivered}
 * @param seq the event's place in its order's log
 * @param waited how long the order had been in the status before
 */
public record OrderChanged(
        @JsonIgnore String type,
        OrderNo orderNo,
        int seq,
        String event,
        @Nullable OrderStatus from,
        OrderStatus to,
        Id customerId,
        @Nullable Id courierId,
        Fen amountFen,
        @JsonIgnore Duration waited) {}
