package dev.baton.desk.web;

import dev.baton.core.CampusChoice;
import dev.baton.core.Id;
import dev.baton.core.Role;
import dev.baton.desk.decision.Replays;
import dev.baton.notification.webhook.Webhooks;
import dev.baton.platform.http.Allowed;
import dev.baton.platform.idempotency.RequestKey;
import dev.baton.platform.outbox.DeadLetters;
import dev.baton.platform.support.Page;
import dev.baton.platform.support.Paging;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.util.UUID;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RestController;

@RestController
@Tag(name = "Desk")
record DeadLetterRoutes(DeadLetters dead, Webhooks webhooks, Replays replays) {

    @GetMapping("/dead-letters")
    @Allowed(Role.ADMIN)
    @Operation(summary = "Claims, notices and webhooks that were given up on, oldest first")
    Page<DeadLetters.DeadLetter> listDeadLetters(Paging paging) {
        return dead.all(CampusChoice.ALL, paging);
    }

    @PostMapping("/dead-letters/{id}/replays")
    @Allowed(Role.ADMIN)
    @Operation(summary = "Send one dead letter again")
    Replays.Replay replayDeadLetter(RequestKey key, @PathVariable UUID id) {
        return replays.ofDeadLetter(key, id);
    }

    @GetMapping("/webhooks/{id}/failures")
    @Allowed(Role.ADMIN)
    @Operation(summary = "One webhook's dead letters")
    Page<DeadLetters.DeadLetter> listWebhookFailures(@PathVariable Id id, Paging paging) {
        return dead.of(Webhooks.CHANNEL, webhooks.get(id).id().value(), paging);
    }

    @PostMapping("/webhooks/{id}/replays")
    @Allowed(Role.ADMIN)
    @Operation(summary = "Send all of those again")
    Replays.Replay replayWebhookFailures(RequestKey key, @PathVariable Id id) {
        return replays.ofWebhook(key, id);
    }
}
