package dev.baton.platform.engine.lean;

import java.util.List;
import java.util.function.Supplier;
import org.camunda.bpm.engine.impl.cfg.ProcessEngineConfigurationImpl;
import org.camunda.bpm.engine.impl.context.Context;
import org.camunda.bpm.engine.impl.db.sql.DbSqlSession;
import org.camunda.bpm.engine.impl.event.EventType;
import org.camunda.bpm.engine.impl.interceptor.CommandContext;
import org.camunda.bpm.engine.impl.interceptor.Session;
import org.camunda.bpm.engine.impl.interceptor.SessionFactory;
import org.camunda.bpm.engine.impl.persistence.entity.EventSubscriptionEntity;
import org.camunda.bpm.engine.impl.persistence.entity.EventSubscriptionManager;
import org.camunda.bpm.engine.impl.persistence.entity.ExecutionEntity;
import org.camunda.bpm.engine.impl.persistence.entity.ExecutionManager;
import org.camunda.bpm.engine.impl.persistence.entity.IncidentManager;
import org.camunda.bpm.engine.impl.persistence.entity.JobEntity;
import org.camunda.bpm.engine.impl.persistence.entity.ProcessDefinitionEntity;
import org.camunda.bpm.engine.impl.persistence.entity.ProcessDefinitionManager;
import org.camunda.bpm.engine.runtime.Incident;
import org.jspecify.annotations.Nullable;

/** Each of these spares a message some round trips to the database. */
public final class LeanSessions {
    private LeanSessions() {}

    public static List<SessionFactory> factories(ProcessEngineConfigurationImpl engine) {
        return List.of(
                new Factory(DbSqlSession.class, () -> new PipelinedSession(engine.getDbSqlSessionFactory())),
                new Factory(EventSubscriptionManager.class, Subscriptions::new),
                new Factory(IncidentManager.class, Incidents::new),
                new Factory(ExecutionManager.class, Executions::new),
                new Factory(ProcessDefinitionManager.class, Definitions::new));
    }

    /**
     * Loads running instances for the rest of this command, and takes their definitions from the cache. The engine
     * would read those again to learn whether they are suspended, which matters only to a start.
     */
    public static void load(CommandContext context, List<String> instanceIds) {
        ((Definitions) context.getProcessDefinitionManager()).trustsCache = true;
        for (String id : instanceIds) {
            context.getExecutionManager().findExecutionsByProcessInstanceId(id);
        }
    }

    private record Factory(Class<?> type, Supplier<Session> opener) implements SessionFactory {
        @Override
        public Class<?> getSessionType() {
            return type;
        }

        @Override
        public Session openSession() {
            return opener.get();
        }
    }

    /** The engine would look for jobs that deliver the event later, which only a signal can have. */
    private static final class Subscriptions extends EventSubscriptionManager {
        @Override
        public void deleteEventSubscription(EventSubscriptionEntity subscription) {
            if (subscription.isSubscriptionForEventType(EventType.MESSAGE)) {
                getDbEntityManager().delete(subscription);
            } else {
                super.deleteEventSubscription(subscription);
            }
        }
    }

    /** The engine would look for the incidents of each timer that it deletes. One that has never failed has none. */
    private static final class Incidents extends IncidentManager {
        @Override
        public List<Incident> findIncidentByConfiguration(String jobId) {
            JobEntity job = getDbEntityManager().getCachedEntity(JobEntity.class, jobId);
            boolean neverFailed = job != null && job.getRetries() > 0 && job.getExceptionByteArrayId() == null;
            return neverFailed ? List.of() : super.findIncidentByConfiguration(jobId);
        }
    }

    /** The engine would also delete the grants on an instance that ends, and Baton makes none. */
    private static final class Executions extends ExecutionManager {
        @Override
        public void deleteExecution(ExecutionEntity execution) {
            getDbEntityManager().delete(execution);
        }
    }

    private static final class Definitions extends ProcessDefinitionManager {
        private boolean trustsCache;

        @Override
        public @Nullable ProcessDefinitionEntity getCachedResourceDefinitionEntity(String definitionId) {
            return trustsCache
                    ? Context.getProcessEngineConfiguration()
                            .getDeploymentCache()
                            .findProcessDefinitionFromCache(definitionId)
                    : super.getCachedResourceDefinitionEntity(definitionId);
        }
    }
}
