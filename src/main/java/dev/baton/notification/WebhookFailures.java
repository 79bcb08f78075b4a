package dev.baton.notification;

import dev.baton.core.Id;
import dev.baton.core.Page;
import dev.baton.core.Paging;
import dev.baton.database.Transactions;
import dev.baton.idempotency.RequestKey;
import dev.baton.idempotency.RequestKeys;
import dev.baton.outbox.Outbox;
import org.springframework.stereotype.Service;

/** The webhooks that were given up on, and their second chance. */
@Service
public class WebhookFailures {

    public record Replay(int replayed, boolean duplicate) {}

    private final Webhooks webhooks;
    private final Outbox outbox;
    private final Transactions transactions;
    private final RequestKeys keys;

    WebhookFailures(Webhooks webhooks, Outbox outbox, Transactions transactions, RequestKeys keys) {
        this.webhooks = webhooks;
        this.outbox = outbox;
        this.transactions = transactions;
        this.keys = keys;
    }

    public Page<Outbox.DeadLetter> of(Id id, Paging paging) {
        return outbox.dead(Webhooks.CHANNEL, webhooks.get(id).id().value(), paging);
    }

    public Replay replay(RequestKey key, Id id) {
        return transactions.run(() -> keys.bind(key, id, id.value()).isPresent()
                ? new Replay(0, true)
                : new Replay(
                        outbox.revive(Webhooks.CHANNEL, webhooks.get(id).id().value()), false));
    }
}
