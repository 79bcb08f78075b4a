package dev.baton.notification.webhook;

import dev.baton.platform.engine.task.TaskChanged;
import java.util.List;
import org.springframework.context.annotation.Bean;
import org.springframework.context.event.EventListener;
import org.springframework.stereotype.Component;

/** Tells the operator's systems when a person is needed, and when no longer. */
@Component
record TaskWebhooks(Webhooks webhooks) {

    @Bean
    static WebhookKind taskEvents() {
        return new WebhookKind(
                "TaskWebhook",
                "A user task has opened or closed",
                List.of(TaskChanged.OPENED, TaskChanged.CLOSED),
                TaskChanged.class);
    }

    @EventListener
    void publish(TaskChanged change) {
        webhooks.publish(change.type(), change.subject(), change);
    }
}
