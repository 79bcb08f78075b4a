package dev.baton.platform.upkeep;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.camunda.bpm.engine.impl.jobexecutor.JobExecutor;
import org.springframework.context.annotation.Bean;
import org.springframework.scheduling.config.ScheduledTaskHolder;
import org.springframework.web.servlet.function.RouterFunction;
import org.springframework.web.servlet.function.RouterFunctions;
import org.springframework.web.servlet.function.ServerResponse;

/** Routes that make a Baton fail from inside, for {@link LivenessIT}. */
public class Failures {
    private final List<long[]> hoard = new ArrayList<>();

    @Bean
    RouterFunction<ServerResponse> failureRoutes(JobExecutor jobs, ScheduledTaskHolder schedule) {
        Map<String, Runnable> ways = Map.of(
                "job-executor", jobs::shutdown,
                "relay",
                        () -> schedule.getScheduledTasks().stream()
                                .filter(task -> task.toString().contains("Relay"))
                                .forEach(task -> task.cancel()),
                "heap", () -> Stream.generate(() -> new long[1 << 16]).forEach(hoard::add));
        return RouterFunctions.route()
                .GET("/fail/{what}", request -> {
                    ways.get(request.pathVariable("what")).run();
                    return ServerResponse.noContent().build();
                })
                .build();
    }
}
