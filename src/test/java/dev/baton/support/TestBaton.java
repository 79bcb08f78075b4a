package dev.baton.support;

import static org.awaitility.Awaitility.await;

import dev.baton.Baton;
import dev.baton.platform.support.Secrets;
import dev.baton.sample.client.Operator;
import java.net.URI;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.camunda.bpm.engine.ProcessEngine;
import org.camunda.bpm.engine.RuntimeService;
import org.camunda.bpm.engine.impl.cfg.ProcessEnginePlugin;
import org.camunda.bpm.engine.runtime.Job;
import org.camunda.bpm.engine.runtime.ProcessInstance;
import org.springframework.boot.autoconfigure.jdbc.JdbcConnectionDetails;
import org.springframework.boot.builder.SpringApplicationBuilder;
import org.springframework.context.ConfigurableApplicationContext;
import org.springframework.context.support.GenericApplicationContext;
import org.springframework.jdbc.core.simple.JdbcClient;

/** A whole Baton in the tests' own JVM, on real PostgreSQL. Jobs run only when a test says so. */
public final class TestBaton {

    public static final String ADMIN_PASSWORD = Secrets.newPassword();
    public static final String PAYMENT_SECRET = Secrets.newWebhookSecret();
    public static final MovableClock CLOCK = new MovableClock();

    /** In a class of its own, so that a failed start is not tried again by each test. */
    private static final class Shared {
        static final TestBaton BATON = new TestBaton();
    }

    public final Probes probes = new Probes();
    public final URI address;
    public final Operator operator;
    public final JdbcClient sql;
    public final ProcessEngine engine;
    public final Path folder;
    public final Contract contract;

    private final ConfigurableApplicationContext context;

    /** Started once for all tests, which keep apart by using campuses and people of their own. */
    public static TestBaton shared() {
        return Shared.BATON;
    }

    public TestBaton(String... settings) {
        this(Scratch.folder("baton"), settings);
    }

    public TestBaton(Path folder, String... settings) {
        this.folder = folder;
        var answers = new ContractFilter();
        var arguments = Stream.concat(
                Stream.of(
                        "baton.data-dir=" + folder,
                        "baton.admin.password=" + ADMIN_PASSWORD,
                        "baton.payment.secret=" + PAYMENT_SECRET,
                        "baton.limits.requests-per-second=0",
                        "baton.limits.sockets=200",
                        "baton.audit.alive-cron=-",
                        "baton.audit.everything-cron=-",
                        "baton.upkeep.cron=-",
                        "baton.tokens.valid-for=300d",
                        "baton.print.retry-after=0s",
                        "baton.print.check-cron=-",
                        "baton.grab.claim-overdue-after=2m",
                        "camunda.bpm.job-execution.enabled=false",
                        "logging.level.root=warn",
                        "server.port=0"),
                Stream.of(
                                StandInFeie.CLOUD.settings(),
                                StandInYilianyun.CLOUD.settings(),
                                StandInXpyun.CLOUD.settings(),
                                StandInWechatPay.CLOUD.settings(),
                                StandInMiniProgram.CLOUD.settings(),
                                Stream.of(settings))
                        .flatMap(some -> some));
        context = new SpringApplicationBuilder(Baton.class)
                .initializers((GenericApplicationContext beans) -> {
                    beans.registerBean("movableClock", Clock.class, () -> CLOCK, bean -> bean.setPrimary(true));
                    beans.registerBean(SecondCloud.class);
                    beans.registerBean(ContractFilter.class, () -> answers);
                    beans.registerBean("flowRecorder", ProcessEnginePlugin.class, probes::flowRecorder);
                    beans.getBeanFactory().addBeanPostProcessor(probes);
                })
                .run(arguments.map(setting -> "--" + setting).toArray(String[]::new));
        address = URI.create("http://127.0.0.1:" + context.getEnvironment().getProperty("local.server.port"));
        contract = Contract.of(address);
        answers.contract = contract;
        operator = new Operator(address, "admin", ADMIN_PASSWORD, PAYMENT_SECRET);
        operator.setTariff();
        sql = bean(JdbcClient.class);
        engine = bean(ProcessEngine.class);
    }

    public <T> T bean(Class<T> type) {
        return context.getBean(type);
    }

    /** The settings with which another node shares this one's database. */
    public Stream<String> database() {
        JdbcConnectionDetails database = bean(JdbcConnectionDetails.class);
        return Stream.of(
                "spring.datasource.url=" + database.getJdbcUrl(),
                "spring.datasource.username=" + database.getUsername(),
                "spring.datasource.password=" + database.getPassword());
    }

    public <T> Map<String, T> beans(Class<T> type) {
        return context.getBeansOfType(type);
    }

    /** The running processes of an order: its own, its grab, its refunds. */
    public List<ProcessInstance> instancesOf(String orderNo) {
        RuntimeService runtime = engine.getRuntimeService();
        return Stream.concat(
                        runtime.createProcessInstanceQuery().processInstanceBusinessKey(orderNo).list().stream(),
                        runtime.createProcessInstanceQuery().variableValueEquals("orderNo", orderNo).list().stream()
                                .filter(instance -> !orderNo.equals(instance.getBusinessKey())))
                .toList();
    }

    public List<Job> jobsOf(String orderNo) {
        return instancesOf(orderNo).stream()
                .flatMap(instance ->
                        engine
                                .getManagementService()
                                .createJobQuery()
                                .processInstanceId(instance.getId())
                                .list()
                                .stream())
                .toList();
    }

    /** What the job executor would do by now, for one order. */
    public void runDueJobs(String orderNo) {
        jobsOf(orderNo).stream()
                .filter(job -> !job.getDuedate().toInstant().isAfter(CLOCK.instant()))
                .findFirst()
                .ifPresent(due -> {
                    engine.getManagementService().executeJob(due.getId());
                    runDueJobs(orderNo);
                });
    }

    /** Skips the pauses between the calls about this number, until the condition holds. */
    public void chase(String number, java.util.concurrent.Callable<Boolean> done) {
        await().pollDelay(Duration.ZERO).pollInterval(Duration.ofMillis(30)).until(() -> {
            sql.sql("update outbox set due_at = '2000-01-01' where subject = ? and state = 'PENDING'")
                    .param(number)
                    .update();
            return done.call();
        });
    }

    public void stop() {
        context.close();
    }
}
