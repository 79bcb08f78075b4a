package dev.baton.print.process;

import static java.util.Objects.requireNonNullElse;

import dev.baton.platform.engine.correlation.Causes;
import dev.baton.print.PrintReport;
import dev.baton.print.PrintTask;
import dev.baton.print.PrintTaskTable;
import dev.baton.print.PrintWaits;
import dev.baton.print.TicketRules;
import dev.baton.print.TicketWriter;
import dev.baton.print.driver.Cause;
import dev.baton.print.driver.PrintLimits;
import dev.baton.print.request.Reprints;
import dev.baton.print.spool.CloudJobs;
import java.time.Clock;
import java.time.Duration;
import java.util.Optional;
import java.util.function.BiFunction;
import org.camunda.bpm.engine.delegate.JavaDelegate;
import org.springframework.context.annotation.Bean;
import org.springframework.stereotype.Component;

/** The service tasks of {@code print.bpmn}. Running instances call these beans by name, so never remove a name. */
@Component
record PrintDelegates(PrintTaskTable tasks, TicketWriter writer, Clock clock) {

    private JavaDelegate reported(BiFunction<PrintTask, PrintReport, Optional<TicketRules.Change>> rule) {
        return execution -> {
            PrintTask task = tasks.get(execution.getProcessBusinessKey());
            PrintReport report = PrintReport.current();
            rule.apply(task, report).ifPresent(change -> writer.write(task, report, change));
        };
    }

    @Bean
    JavaDelegate recordHandOver(PrintWaits waits) {
        return reported((task, report) -> TicketRules.handOver(task, clock.instant(), waits.confirmWithin(task)));
    }

    @Bean
    JavaDelegate requeueTicket() {
        return reported(TicketRules::requeue);
    }

    @Bean
    JavaDelegate recordPrinted() {
        return reported(TicketRules::confirm);
    }

    @Bean
    JavaDelegate recordNotPrinted() {
        return reported((task, report) -> TicketRules.giveUp(task, report.cause()));
    }

    @Bean
    JavaDelegate orderReprint(Reprints reprints) {
        return execution -> {
            PrintTask task = tasks.get(execution.getProcessBusinessKey());
            PrintReport report = PrintReport.current();
            TicketRules.giveUp(task, Cause.REPLACED).ifPresent(change -> {
                writer.write(task, report, change);
                reprints.replace(task, report);
            });
        };
    }

    @Bean
    JavaDelegate markPrintUnknown(PrintLimits limits) {
        return execution -> {
            reported((task, report) -> TicketRules.markUnknown(
                            task, report, clock.instant().plus(limits.confirmWithin())))
                    .execute(execution);
            Causes.add(
                    execution,
                    requireNonNullElse(PrintReport.current().cause(), Cause.NO_PROOF)
                            .name());
        };
    }

    @Bean
    JavaDelegate askDevice(CloudJobs cloud) {
        return execution -> {
            if (Causes.add(execution, Cause.STILL_QUEUED.name())) {
                cloud.ask(tasks.get(execution.getProcessBusinessKey()), Duration.ZERO);
            }
        };
    }
}
