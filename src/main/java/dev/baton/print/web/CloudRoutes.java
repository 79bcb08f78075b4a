package dev.baton.print.web;

import static java.util.Objects.requireNonNull;

import dev.baton.core.Code;
import dev.baton.platform.http.Routes;
import dev.baton.platform.http.document.DocumentPart;
import dev.baton.print.driver.CallingCloud;
import dev.baton.print.spool.CloudJobs;
import io.swagger.v3.oas.annotations.Hidden;
import io.swagger.v3.oas.annotations.tags.Tag;
import io.swagger.v3.oas.models.PathItem;
import jakarta.servlet.http.HttpServletRequest;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import org.springframework.context.annotation.Bean;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.util.StringUtils;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;
import org.springframework.web.filter.ServerHttpObservationFilter;

/** Gives each cloud that calls back the route {@code /callbacks/<name>}. */
@RestController
@Tag(name = "Printing")
class CloudRoutes {

    private static final String ANY_CLOUD = "/callbacks/{cloud}";

    private final Map<String, CallingCloud> clouds;
    private final CloudJobs jobs;

    CloudRoutes(List<CallingCloud> clouds, CloudJobs jobs) {
        this.clouds = clouds.stream()
                .collect(Collectors.toMap(cloud -> cloud.name().toLowerCase(Locale.ROOT), cloud -> cloud));
        this.jobs = jobs;
    }

    @PostMapping(ANY_CLOUD)
    ResponseEntity<String> receiveCloudCallback(
            @PathVariable("cloud") String name,
            @io.swagger.v3.oas.annotations.Parameter(hidden = true) @RequestParam Map<String, String> form,
            HttpServletRequest request) {
        CallingCloud cloud = named(name, request);
        jobs.hear(cloud, cloud.readCallback(form));
        return reply(cloud);
    }

    /** A cloud tests the address before it stores it. */
    @Hidden
    @GetMapping(ANY_CLOUD)
    ResponseEntity<String> answerTestOfCallback(@PathVariable("cloud") String name, HttpServletRequest request) {
        return reply(named(name, request));
    }

    private CallingCloud named(String name, HttpServletRequest request) {
        CallingCloud cloud = clouds.get(name);
        if (cloud == null) {
            throw Code.NOT_FOUND.because("没有这个回调地址", "There is no such callback");
        }
        // Metrics count each cloud under its own path.
        ServerHttpObservationFilter.findObservationContext(request)
                .ifPresent(observed -> observed.setPathPattern(path(name)));
        return cloud;
    }

    private static ResponseEntity<String> reply(CallingCloud cloud) {
        return ResponseEntity.ok().contentType(MediaType.TEXT_PLAIN).body(cloud.callbackReply());
    }

    /** The OpenAPI document lists the route once for each cloud. */
    @Bean
    DocumentPart cloudCallbacks() {
        return document -> {
            var shared = requireNonNull(document.getPaths().remove(Routes.PREFIX + ANY_CLOUD))
                    .getPost();
            clouds.forEach((name, cloud) -> document.path(
                    path(name),
                    new PathItem()
                            .post(new io.swagger.v3.oas.models.Operation()
                                    .operationId("receive" + StringUtils.capitalize(name) + "Callback")
                                    .summary(cloud.title().en() + " reports a printed job")
                                    .description("A form, signed by the cloud.")
                                    .tags(shared.getTags())
                                    .responses(shared.getResponses()))));
        };
    }

    private static String path(String name) {
        return Routes.PREFIX + ANY_CLOUD.replace("{cloud}", name);
    }
}
