package dev.baton.benchmark;

import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;
import org.camunda.bpm.engine.RepositoryService;
import org.camunda.bpm.engine.RuntimeService;
import org.camunda.bpm.engine.delegate.JavaDelegate;
import org.camunda.bpm.model.bpmn.Bpmn;
import org.camunda.bpm.model.bpmn.builder.AbstractFlowNodeBuilder;
import org.springframework.boot.WebApplicationType;
import org.springframework.boot.autoconfigure.EnableAutoConfiguration;
import org.springframework.boot.builder.SpringApplicationBuilder;
import org.springframework.context.ConfigurableApplicationContext;
import org.springframework.context.support.GenericApplicationContext;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.transaction.support.TransactionTemplate;

/** What Baton is measured against: the stock Camunda starter in process, and under it bare SQL. */
final class Baseline implements AutoCloseable {
    private static final List<String> MESSAGES = List.of("PAY", "ACCEPT", "PICKUP", "DELIVER", "SETTLE");

    @EnableAutoConfiguration
    static class Stock {}

    private final ConfigurableApplicationContext context;
    private final RuntimeService runtime;
    private final JdbcClient sql;
    private final TransactionTemplate transactions;

    Baseline(String url) {
        context = new SpringApplicationBuilder(Stock.class)
                .web(WebApplicationType.NONE)
                .initializers((GenericApplicationContext beans) -> beans.registerBean(
                        "step",
                        JavaDelegate.class,
                        () -> execution -> record(execution.getProcessBusinessKey(), execution.getCurrentActivityId())))
                // Nothing of Baton's own settings, migrations or diagrams.
                .run(
                        "--spring.config.name=none",
                        "--spring.flyway.enabled=false",
                        "--camunda.bpm.auto-deployment-enabled=false",
                        "--logging.level.root=warn",
                        "--spring.main.banner-mode=off",
                        "--spring.datasource.url=" + url);
        runtime = context.getBean(RuntimeService.class);
        sql = context.getBean(JdbcClient.class);
        transactions = context.getBean(TransactionTemplate.class);
        sql.sql(
                        "create table orders (no text primary key, status text); create table event (no text, type text, primary key (no, type))")
                .update();

        AbstractFlowNodeBuilder<?, ?> diagram = Bpmn.createExecutableProcess("errand")
                .camundaHistoryTimeToLive(90)
                .startEvent()
                .serviceTask("CREATE")
                .camundaDelegateExpression("${step}");
        for (String message : MESSAGES) {
            diagram =
                    diagram.receiveTask().message(message).serviceTask(message).camundaDelegateExpression("${step}");
        }
        context.getBean(RepositoryService.class)
                .createDeployment()
                .addModelInstance("errand.bpmn", diagram.endEvent().done())
                .deploy();
    }

    private void record(String no, String type) {
        sql.sql("insert into event values (?, ?)").params(no, type).update();
        sql.sql(
                        type.equals("CREATE")
                                ? "insert into orders (status, no) values (?, ?)"
                                : "update orders set status = ? where no = ?")
                .params(type, no)
                .update();
    }

    void errandOnTheEngine() {
        String no = UUID.randomUUID().toString();
        runtime.startProcessInstanceByKey("errand", no);
        MESSAGES.forEach(message -> runtime.correlateMessage(message, no));
    }

    void errandInBareSql() {
        String no = UUID.randomUUID().toString();
        Stream.concat(Stream.of("CREATE"), MESSAGES.stream())
                .forEach(type -> transactions.executeWithoutResult(status -> record(no, type)));
    }

    @Override
    public void close() {
        context.close();
    }
}
