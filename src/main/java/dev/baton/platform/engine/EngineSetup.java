package dev.baton.platform.engine;

import static java.util.Objects.requireNonNullElse;

import dev.baton.core.Bilingual;
import dev.baton.platform.engine.console.AccountRulesInterceptor;
import dev.baton.platform.engine.console.BlockedCommandsInterceptor;
import dev.baton.platform.engine.console.DiagramExpressionsOnly;
import dev.baton.platform.engine.console.SignInInterceptor;
import dev.baton.platform.engine.console.SlowPasswordHash;
import dev.baton.platform.engine.correlation.JobInterceptor;
import dev.baton.platform.engine.correlation.WaitListener;
import dev.baton.platform.engine.lean.LeanHistory;
import dev.baton.platform.engine.lean.LeanSessions;
import dev.baton.platform.engine.task.TaskAnnouncements;
import dev.baton.platform.engine.task.TaskInterceptor;
import dev.baton.platform.engine.task.TaskRouting;
import dev.baton.platform.support.CannotStart;
import java.util.ArrayList;
import java.util.List;
import org.camunda.bpm.engine.authorization.Permissions;
import org.camunda.bpm.engine.impl.bpmn.deployer.BpmnDeployer;
import org.camunda.bpm.engine.impl.bpmn.parser.BpmnParseListener;
import org.camunda.bpm.engine.impl.cfg.AbstractProcessEnginePlugin;
import org.camunda.bpm.engine.impl.cfg.ProcessEngineConfigurationImpl;
import org.camunda.bpm.engine.impl.interceptor.CommandInterceptor;
import org.camunda.bpm.engine.spring.SpringTransactionsProcessEngineConfiguration;
import org.springframework.boot.sql.init.dependency.DependsOnDatabaseInitialization;
import org.springframework.context.ApplicationContext;
import org.springframework.core.Ordered;
import org.springframework.stereotype.Component;
import org.springframework.util.CollectionUtils;

/** The engine settings that Baton's guarantees depend on. They are applied last, so no property can override them. */
@Component
@org.springframework.core.annotation.Order(Ordered.LOWEST_PRECEDENCE)
@DependsOnDatabaseInitialization
class EngineSetup extends AbstractProcessEnginePlugin {

    private final ApplicationContext beans;
    private final List<CommandInterceptor> interceptors;
    private final List<BpmnParseListener> parseListeners;
    private final DiagramDeployment diagrams;

    EngineSetup(
            ApplicationContext beans,
            BlockedCommandsInterceptor closed,
            SignInInterceptor signIn,
            AccountRulesInterceptor accounts,
            TaskInterceptor tasks,
            JobInterceptor jobs,
            WaitListener waits,
            TaskRouting routing,
            TaskAnnouncements announcements,
            DiagramDeployment diagrams) {
        this.beans = beans;
        this.parseListeners = List.of(waits, routing, announcements);
        this.diagrams = diagrams;
        this.interceptors = List.of(closed, signIn, accounts, tasks, jobs);
    }

    @Override
    public void preInit(ProcessEngineConfigurationImpl engine) {
        var history = new LeanHistory();
        engine.setCustomHistoryLevels(List.of(history));
        engine.setHistory(history.getName());
        engine.setCustomPostCommandInterceptorsTxRequired(interceptors);
        var listeners = new ArrayList<>(requireNonNullElse(engine.getCustomPostBPMNParseListeners(), List.of()));
        listeners.addAll(parseListeners);
        engine.setCustomPostBPMNParseListeners(listeners);
        diagrams.configure((SpringTransactionsProcessEngineConfiguration) engine);
        // A Refusal passes through the engine as an exception, but must not be logged as an error.
        engine.setEnableCmdExceptionLogging(false);
        engine.setCustomSessionFactories(LeanSessions.factories(engine));
        // Turn off these MDC properties: no log line shows them, and the engine would set them at every step of an
        // execution.
        engine.setLoggingContextActivityId(null)
                .setLoggingContextActivityName(null)
                .setLoggingContextApplicationName(null)
                .setLoggingContextProcessDefinitionId(null)
                .setLoggingContextProcessInstanceId(null)
                .setLoggingContextTenantId(null)
                .setLoggingContextEngineName(null);
        harden(engine);
    }

    @Override
    public void postInit(ProcessEngineConfigurationImpl engine) {

        engine.getDeployers()
                .replaceAll(each -> each instanceof BpmnDeployer stock ? new CompleteDefinitionDeployer(stock) : each);
        engine.getDeploymentCache().setDeployers(engine.getDeployers());
    }

    private void harden(ProcessEngineConfigurationImpl engine) {
        if (!CollectionUtils.isEmpty(engine.getDisabledPermissions())) {
            throw new CannotStart(
                    new Bilingual(
                            "设置 disabledPermissions 会绕过 Cockpit 的读取权限（CVE-2026-109433）。",
                            "Setting disabledPermissions bypasses Cockpit's read checks (CVE-2026-109433)."),
                    new Bilingual("请删除该设置。", "Remove the setting."));
        }
        engine.setAuthorizationEnabled(true);
        engine.setEnforceSpecificVariablePermission(true);
        // By default an assignee gets UPDATE, which includes editing variables.
        engine.setDefaultUserPermissionNameForTask(Permissions.TASK_WORK.getName());
        engine.setEnableExpressionsInAdhocQueries(false);
        engine.setEnableExpressionsInStoredQueries(false);
        engine.setExpressionManager(new DiagramExpressionsOnly(beans));
        engine.setPasswordEncryptor(new SlowPasswordHash());
        engine.setUserResourceWhitelistPattern("[\\p{L}\\p{N}_.@:+-]+");
    }
}
