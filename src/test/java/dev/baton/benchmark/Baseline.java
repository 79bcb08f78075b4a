package dev.baton.benchmark;

import java.util.UUID;
import java.util.stream.Stream;
import org.camunda.bpm.engine.RuntimeService;
import org.springframework.boot.WebApplicationType;
import org.springframework.context.ConfigurableApplicationContext;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.transaction.support.TransactionTemplate;

/** The floor that Baton is measured against: the starter in process on a bare diagram, and under it bare SQL. */
final class Baseline implements AutoCloseable {
    private final ConfigurableApplicationContext context;
    private final RuntimeService runtime;
    private final JdbcClient sql;
    private final TransactionTemplate transactions;

    Baseline(String url) {
        context = StockStarter.start(
                WebApplicationType.NONE,
                false,
                "--spring.datasource.url=" + url,
                "--spring.autoconfigure.exclude=org.camunda.bpm.spring.boot.starter.rest.CamundaBpmRestJerseyAutoConfiguration");
        runtime = context.getBean(RuntimeService.class);
        sql = context.getBean(JdbcClient.class);
        transactions = context.getBean(TransactionTemplate.class);
    }

    void errandOnTheEngine() {
        String no = UUID.randomUUID().toString();
        runtime.startProcessInstanceByKey("errand", no);
        StockStarter.MESSAGES.forEach(message -> runtime.correlateMessage(message, no));
    }

    void errandInBareSql() {
        String no = UUID.randomUUID().toString();
        Stream.concat(Stream.of("CREATE"), StockStarter.MESSAGES.stream())
                .forEach(type -> transactions.executeWithoutResult(status -> StockStarter.record(sql, no, type)));
    }

    @Override
    public void close() {
        context.close();
    }
}
