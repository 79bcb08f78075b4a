package dev.baton.benchmark;

import java.util.List;
import java.util.stream.Stream;
import org.camunda.bpm.engine.RepositoryService;
import org.camunda.bpm.engine.delegate.JavaDelegate;
import org.camunda.bpm.model.bpmn.Bpmn;
import org.camunda.bpm.model.bpmn.BpmnModelInstance;
import org.camunda.bpm.model.bpmn.builder.AbstractFlowNodeBuilder;
import org.camunda.bpm.model.bpmn.builder.ReceiveTaskBuilder;
import org.springframework.boot.WebApplicationType;
import org.springframework.boot.actuate.autoconfigure.security.servlet.ManagementWebSecurityAutoConfiguration;
import org.springframework.boot.autoconfigure.EnableAutoConfiguration;
import org.springframework.boot.autoconfigure.amqp.RabbitAutoConfiguration;
import org.springframework.boot.autoconfigure.security.servlet.SecurityAutoConfiguration;
import org.springframework.boot.builder.SpringApplicationBuilder;
import org.springframework.context.ConfigurableApplicationContext;
import org.springframework.context.support.GenericApplicationContext;
import org.springframework.jdbc.core.simple.JdbcClient;

/** The stock Camunda starter with its default settings, and delegates that insert the event and update the status. */
@EnableAutoConfiguration(
        exclude = {
            SecurityAutoConfiguration.class,
            ManagementWebSecurityAutoConfiguration.class,
            RabbitAutoConfiguration.class
        })
final class StockStarter {
    static final List<String> MESSAGES = List.of("PAY", "ACCEPT", "PICKUP", "DELIVER", "SETTLE");

    /** Serves {@code /engine-rest} on a diagram whose waits have timers. Takes a database's URL and a port. */
    public static void main(String[] arguments) {
        start(
                WebApplicationType.SERVLET,
                true,
                "--spring.datasource.url=" + arguments[0],
                "--server.port=" + arguments[1],
                "--server.address=127.0.0.1");
    }

    static ConfigurableApplicationContext start(WebApplicationType web, boolean withTimers, String... settings) {
        ConfigurableApplicationContext context = new SpringApplicationBuilder(StockStarter.class)
                .web(web)
                .initializers((GenericApplicationContext beans) ->
                        beans.registerBean("step", JavaDelegate.class, () -> {
                            JdbcClient sql = beans.getBean(JdbcClient.class);
                            return execution ->
                                    record(sql, execution.getProcessBusinessKey(), execution.getCurrentActivityId());
                        }))
                // Nothing of Baton's own settings, migrations or diagrams.
                .run(Stream.concat(
                                Stream.of(
                                        "--spring.config.name=none",
                                        "--spring.flyway.enabled=false",
                                        "--camunda.bpm.auto-deployment-enabled=false",
                                        "--logging.level.root=warn",
                                        "--spring.main.banner-mode=off"),
                                Stream.of(settings))
                        .toArray(String[]::new));
        context.getBean(JdbcClient.class)
                .sql(
                        "create table orders (no text primary key, status text); create table event (no text, type text, primary key (no, type))")
                .update();
        context.getBean(RepositoryService.class)
                .createDeployment()
                .addModelInstance("errand.bpmn", diagram(withTimers))
                .deploy();
        return context;
    }

    private static BpmnModelInstance diagram(boolean withTimers) {
        AbstractFlowNodeBuilder<?, ?> flow = Bpmn.createExecutableProcess("errand")
                .camundaHistoryTimeToLive(90)
                .startEvent()
                .serviceTask("CREATE")
                .camundaDelegateExpression("${step}");
        for (String message : MESSAGES) {
            ReceiveTaskBuilder wait = flow.receiveTask().message(message);
            if (withTimers) {
                wait.boundaryEvent().timerWithDuration("PT1H").endEvent();
            }
            flow = wait.serviceTask(message).camundaDelegateExpression("${step}");
        }
        return flow.endEvent().done();
    }

    static void record(JdbcClient sql, String no, String type) {
        sql.sql("insert into event values (?, ?)").params(no, type).update();
        sql.sql(
                        type.equals("CREATE")
                                ? "insert into orders (status, no) values (?, ?)"
                                : "update orders set status = ? where no = ?")
                .params(type, no)
                .update();
    }
}
