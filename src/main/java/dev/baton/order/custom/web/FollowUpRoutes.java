package dev.baton.order.custom.web;

import dev.baton.core.OrderNo;
import dev.baton.core.Role;
import dev.baton.order.custom.FollowUps;
import dev.baton.platform.http.Allowed;
import dev.baton.platform.idempotency.RequestKey;
import dev.baton.platform.support.Page;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.validation.Valid;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/orders/{orderNo}/follow-ups")
@Tag(name = "Orders")
record FollowUpRoutes(FollowUps followUps) {

    @GetMapping
    @Allowed(Role.DISPATCHER)
    @Operation(summary = "The operator's own processes that an order's events have started")
    Page<FollowUps.FollowUp> listFollowUps(@PathVariable OrderNo orderNo) {
        return Page.whole(followUps.of(orderNo));
    }

    @PostMapping("/messages")
    @Allowed({})
    @Operation(summary = "Send a message that such a process waits for")
    FollowUps.FollowUpAnswer sendFollowUpMessage(
            RequestKey key, @PathVariable OrderNo orderNo, @Valid @RequestBody FollowUps.FollowUpMessage message) {
        return followUps.send(key, orderNo, message);
    }
}
