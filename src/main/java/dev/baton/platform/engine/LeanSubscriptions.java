package dev.baton.platform.engine;

import org.camunda.bpm.engine.impl.event.EventType;
import org.camunda.bpm.engine.impl.interceptor.SessionFactory;
import org.camunda.bpm.engine.impl.persistence.entity.EventSubscriptionEntity;
import org.camunda.bpm.engine.impl.persistence.entity.EventSubscriptionManager;

/**
 * When it deletes an event subscription, the engine queries for jobs that would deliver the event asynchronously. Only
 * signals are delivered that way, so this skips the query for messages, which saves 13 SQL statements per errand.
 */
final class LeanSubscriptions extends EventSubscriptionManager {

    static final SessionFactory FACTORY = new SessionFactory() {
        @Override
        public Class<?> getSessionType() {
            return EventSubscriptionManager.class;
        }

        @Override
        public org.camunda.bpm.engine.impl.interceptor.Session openSession() {
            return new LeanSubscriptions();
        }
    };

    @Override
    public void deleteEventSubscription(EventSubscriptionEntity subscription) {
        if (subscription.isSubscriptionForEventType(EventType.MESSAGE)) {
            getDbEntityManager().delete(subscription);
        } else {
            super.deleteEventSubscription(subscription);
        }
    }
}
