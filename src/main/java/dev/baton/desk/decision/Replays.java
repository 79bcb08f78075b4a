package dev.baton.desk.decision;

import dev.baton.core.Code;
import dev.baton.core.Id;
import dev.baton.notification.webhook.Webhooks;
import dev.baton.platform.idempotency.RequestKey;
import dev.baton.platform.idempotency.RequestKeys;
import dev.baton.platform.outbox.DeadLetters;
import dev.baton.platform.stafflog.StaffAction;
import dev.baton.platform.stafflog.StaffLog;
import java.util.UUID;
import java.util.function.IntSupplier;
import org.springframework.stereotype.Service;

/** Resends dead letters at an admin's request. */
@Service
public class Replays {

    public record Replay(int replayed, boolean duplicate) {}

    private final Webhooks webhooks;
    private final DeadLetters dead;
    private final RequestKeys keys;
    private final StaffLog log;

    Replays(Webhooks webhooks, DeadLetters dead, RequestKeys keys, StaffLog log) {
        this.webhooks = webhooks;
        this.dead = dead;
        this.keys = keys;
        this.log = log;
    }

    public Replay ofWebhook(RequestKey key, Id id) {
        return once(
                key,
                id.value(),
                () -> dead.requeue(Webhooks.CHANNEL, webhooks.get(id).id().value()));
    }

    public Replay ofDeadLetter(RequestKey key, UUID id) {
        return once(key, id.toString(), () -> {
            if (dead.requeue(id) == 0) {
                throw Code.NOT_FOUND.because("没有这封死信，或它已被重发", "There is no such dead letter, or it has been replayed");
            }
            return 1;
        });
    }

    private Replay once(RequestKey key, String subject, IntSupplier requeue) {
        return keys.once(
                key,
                subject,
                subject,
                () -> {
                    log.record(StaffAction.of(StaffAction.Kind.DECISION, "REPLAYED", subject));
                    return new Replay(requeue.getAsInt(), false);
                },
                earlier -> new Replay(0, true));
    }
}
