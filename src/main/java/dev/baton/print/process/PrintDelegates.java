package dev.baton.print.process;

import dev.baton.platform.engine.correlation.Causes;
import dev.baton.print.CloudJobs;
import dev.baton.print.PrintReport;
import dev.baton.print.PrintTasks;
import dev.baton.print.Printing;
import dev.baton.print.driver.Cause;
import java.time.Duration;
import java.util.function.BiConsumer;
import org.camunda.bpm.engine.delegate.JavaDelegate;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;

/** The service tasks of {@code print.bpmn}. Running instances call these beans by name, so never remove a name. */
@Configuration
class PrintDelegates {

    private static JavaDelegate reported(BiConsumer<String, PrintReport> work) {
        return execution -> work.accept(execution.getProcessBusinessKey(), PrintReport.current());
    }

    @Bean
    JavaDelegate recordHandOver(Printing printing) {
        return reported(printing::handOver);
    }

    @Bean
    JavaDelegate requeueTicket(Printing printing) {
        return reported(printing::requeue);
    }

    @Bean
    JavaDelegate recordPrinted(Printing printing) {
        return reported(printing::confirm);
    }

    @Bean
    JavaDelegate recordNotPrinted(Printing printing) {
        return reported(printing::giveUp);
    }

    @Bean
    JavaDelegate orderReprint(Printing printing) {
        return reported(printing::replace);
    }

    @Bean
    JavaDelegate markPrintUnknown(Printing printing) {
        return execution -> Causes.add(
                execution,
                printing.markUnknown(execution.getProcessBusinessKey(), PrintReport.current())
                        .name());
    }

    @Bean
    JavaDelegate askDevice(CloudJobs cloud, PrintTasks tasks) {
        return execution -> {
            if (Causes.add(execution, Cause.STILL_QUEUED.name())) {
                cloud.ask(tasks.get(execution.getProcessBusinessKey()), Duration.ZERO);
            }
        };
    }
}
