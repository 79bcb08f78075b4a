package dev.baton.platform.engine;

import org.camunda.bpm.engine.impl.event.EventType;
import org.camunda.bpm.engine.impl.interceptor.SessionFactory;
import org.camunda.bpm.engine.impl.persistence.entity.EventSubscriptionEntity;
import org.camunda.bpm.engine.impl.persistence.entity.EventSubscriptionManager;

/**
 * When a wait ends, the engine looks for jobs that were to deliver its event later. Only signals are ever delivered
 * like that, so for messages the search is left out: 13 of an errand's statements.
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
