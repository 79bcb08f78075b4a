package dev.baton.support;

import dev.baton.platform.outbox.Subscription;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import javax.sql.DataSource;
import net.ttddyy.dsproxy.support.ProxyDataSourceBuilder;
import org.camunda.bpm.engine.delegate.ExecutionListener;
import org.camunda.bpm.engine.delegate.JavaDelegate;
import org.camunda.bpm.engine.impl.bpmn.parser.AbstractBpmnParseListener;
import org.camunda.bpm.engine.impl.cfg.AbstractProcessEnginePlugin;
import org.camunda.bpm.engine.impl.cfg.ProcessEngineConfigurationImpl;
import org.camunda.bpm.engine.impl.cfg.ProcessEnginePlugin;
import org.camunda.bpm.engine.impl.pvm.process.ScopeImpl;
import org.camunda.bpm.engine.impl.pvm.process.TransitionImpl;
import org.camunda.bpm.engine.impl.util.xml.Element;
import org.springframework.beans.factory.config.BeanPostProcessor;

/**
 * Watches a test Baton from inside: which flows its tokens take, which delegates run, and which SQL its requests cost.
 */
public final class Probes implements BeanPostProcessor {

    public final Set<String> flowsTaken = ConcurrentHashMap.newKeySet();
    public final Set<String> delegatesRepeated = ConcurrentHashMap.newKeySet();
    public volatile boolean repeatDelegates;

    /** Called before each statement that a request sends. */
    public volatile Consumer<String> onStatement = sql -> {};

    public volatile Consumer<String> onBackgroundStatement = sql -> {};

    /** Called with the type of each letter before its consumer is. */
    public volatile Consumer<String> onOutboxMessage = type -> {};

    public List<String> statementsOf(Runnable requests) {
        var statements = new CopyOnWriteArrayList<String>();
        onStatement = statements::add;
        try {
            requests.run();
        } finally {
            onStatement = sql -> {};
        }
        return statements;
    }

    @Override
    public Object postProcessAfterInitialization(Object bean, String name) {
        if (bean instanceof JavaDelegate delegate) {
            return (JavaDelegate) execution -> {
                delegate.execute(execution);
                if (repeatDelegates) {
                    delegate.execute(execution);
                    delegatesRepeated.add(name);
                }
            };
        }
        if (bean instanceof Subscription<?> subscription) {
            return watched(subscription);
        }
        if (bean instanceof DataSource source) {
            return ProxyDataSourceBuilder.create(source)
                    .beforeQuery((execution, queries) -> {
                        boolean request = Thread.currentThread().getName().startsWith("http-");
                        queries.forEach(
                                query -> (request ? onStatement : onBackgroundStatement).accept(query.getQuery()));
                    })
                    .build();
        }
        return bean;
    }

    public void reset() {
        onOutboxMessage = type -> {};
        onStatement = sql -> {};
        onBackgroundStatement = sql -> {};
    }

    private <T> Subscription<T> watched(Subscription<T> subscription) {
        return new Subscription<>(subscription.type(), subscription.body(), letter -> {
            onOutboxMessage.accept(subscription.type());
            subscription.consumer().accept(letter);
        });
    }

    ProcessEnginePlugin flowRecorder() {
        var recorder = new AbstractBpmnParseListener() {
            @Override
            public void parseSequenceFlow(Element element, ScopeImpl scope, TransitionImpl flow) {
                flow.addListener(ExecutionListener.EVENTNAME_TAKE, (ExecutionListener) execution -> flowsTaken.add(
                        execution.getProcessDefinitionId().replaceFirst(":.*", "") + "/" + flow.getId()));
            }
        };
        return new AbstractProcessEnginePlugin() {
            @Override
            public void preInit(ProcessEngineConfigurationImpl engine) {
                engine.setCustomPostBPMNParseListeners(new ArrayList<>(List.of(recorder)));
            }
        };
    }
}
