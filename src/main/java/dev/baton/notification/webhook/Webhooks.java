package dev.baton.notification.webhook;

import dev.baton.core.Code;
import dev.baton.core.Id;
import dev.baton.platform.database.Jdbc;
import dev.baton.platform.database.RecordMapper;
import dev.baton.platform.database.RecordTable;
import dev.baton.platform.database.Transactions;
import dev.baton.platform.outbox.Outbox;
import dev.baton.platform.stafflog.StaffLog;
import dev.baton.platform.support.Json;
import dev.baton.platform.support.Page;
import dev.baton.platform.support.Paging;
import java.time.Clock;
import java.util.List;
import java.util.Optional;
import org.springframework.context.ApplicationEventPublisher;
import org.springframework.stereotype.Repository;

/** Stores the operator's webhook endpoints and queues events for them. */
@Repository
public class Webhooks {

    public static final String CHANNEL = "webhook";

    private static final String SUBSCRIBERS =
            "select id from webhook where enabled and (types = '{}' or ? = any (types))";

    private final Jdbc jdbc;
    private final Transactions transactions;
    private final Outbox outbox;
    private final Clock clock;
    private final StaffLog log;
    private final ApplicationEventPublisher listeners;
    private final RecordTable<Endpoint> table;

    Webhooks(
            Jdbc jdbc,
            Transactions transactions,
            Outbox outbox,
            Clock clock,
            StaffLog log,
            ApplicationEventPublisher listeners) {
        this.jdbc = jdbc;
        this.transactions = transactions;
        this.outbox = outbox;
        this.clock = clock;
        this.log = log;
        this.listeners = listeners;
        this.table = jdbc.table("webhook", "id", new RecordMapper<>(Endpoint.class));
    }

    /** Posts one outbox message for each enabled endpoint that subscribes to this type. */
    public void publish(String type, String subject, Object data) {
        jdbc.sql(SUBSCRIBERS, type).queue(String.class, ids -> publish(ids, type, subject, data));
    }

    public boolean hasSubscriber(String type) {
        return jdbc.exists(SUBSCRIBERS, type);
    }

    public void publish(List<String> endpointIds, String type, String subject, Object data) {
        endpointIds.forEach(id ->
                outbox.post(CHANNEL, id, type, subject, Json.write(new EventEnvelope(type, clock.instant(), data))));
    }

    public Endpoint put(Id id, EndpointChange change) {
        return transactions.run(() -> {
            Optional<Endpoint> stored = table.lock(id).optional();
            Endpoint endpoint = change.onto(id, stored);
            table.save(stored, endpoint);
            log.recordPut("/webhooks/" + id, stored, endpoint);
            listeners.publishEvent(new Endpoint.Saved(endpoint, stored.orElse(null)));
            return endpoint;
        });
    }

    public Endpoint get(Id id) {
        return table.find(id).orElseThrow(() -> Code.NOT_FOUND.because("没有这个 webhook", "There is no such webhook"));
    }

    public Page<Endpoint> list(Paging paging) {
        return table.page(paging, Endpoint::id);
    }
}
