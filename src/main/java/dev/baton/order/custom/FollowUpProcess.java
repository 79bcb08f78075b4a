package dev.baton.order.custom;

import dev.baton.core.Code;
import dev.baton.core.OrderNo;
import dev.baton.order.OrderChanged;
import dev.baton.platform.database.Transactions;
import dev.baton.platform.engine.correlation.ProcessOwner;
import dev.baton.platform.engine.correlation.Processes;
import dev.baton.platform.engine.correlation.WaitListener;
import dev.baton.platform.engine.correlation.WaitVisitTable;
import dev.baton.platform.engine.diagram.BuiltIn;
import dev.baton.platform.engine.diagram.DiagramFolder;
import dev.baton.platform.outbox.OutboundCalls;
import dev.baton.platform.outbox.Subscription;
import dev.baton.platform.support.SerialNumbers;
import java.time.Duration;
import java.util.Map;
import org.springframework.context.annotation.Bean;
import org.springframework.context.event.EventListener;
import org.springframework.stereotype.Component;

/**
 * The owner of every process of the operator's own. A follow-up starts after its event has committed, and runs under a
 * lock of its own. So it can neither fail nor delay its order.
 */
@Component
record FollowUpProcess(FollowUpTable table, DiagramFolder folder, OutboundCalls calls, WaitVisitTable visits)
        implements ProcessOwner {

    private static final String START = "follow_up.start";

    record Start(String process, OrderNo orderNo, int eventSeq) {}

    @EventListener
    void follow(OrderChanged change) {
        folder.ownProcesses().stream()
                .filter(process -> process.trigger().equals(change.type()))
                .forEach(process -> calls.make(
                        START,
                        change.orderNo().value(),
                        new Start(process.key(), change.orderNo(), change.seq()),
                        Duration.ZERO));
    }

    @Bean
    static Subscription<Start> followUpStarts(
            FollowUpTable table, Processes processes, Transactions transactions, SerialNumbers numbers) {
        return new Subscription<>(
                START,
                Start.class,
                start -> transactions.run(() -> {
                    String number = numbers.next('F');
                    if (table.open(number, start.process(), start.orderNo(), start.eventSeq())) {
                        processes.start(
                                start.process(),
                                number,
                                Map.of(Processes.ORDER_NO, start.orderNo().value()));
                    }
                    return number;
                }));
    }

    @EventListener
    void started(WaitListener.StartedChanged started) {
        if (owns(started.process()) && !table.markDiagram(started.businessKey(), started.definitionId())) {
            throw Code.FORBIDDEN.because("该流程只能由订单事件启动", "This process can be started only by an order's event");
        }
    }

    @EventListener
    void reached(WaitListener.Reached wait) {
        if (owns(wait.process())) {
            visits.record(wait);
        }
    }

    /** An admin who deletes one in Cockpit has ended it, since no money depends on it. */
    @EventListener
    void ended(WaitListener.FollowUpEnded ended) {
        table.end(ended.businessKey(), ended.elementId());
    }

    @Override
    public String process() {
        return "follow-up";
    }

    @Override
    public boolean owns(String process) {
        return !BuiltIn.has(process);
    }

    @Override
    public void lock(String number) {
        table.lock(number);
    }

    @Override
    public String openRows() {
        return "select follow_up_no as business_key, order_no, started_at as since, 'RUNNING' as status from follow_up where ended_at is null";
    }

    @Override
    public Restart prepareRestart(String number) {
        return Restart.showing(Map.of());
    }
}
