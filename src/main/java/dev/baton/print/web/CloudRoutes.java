package dev.baton.print.web;

import static java.util.Objects.requireNonNull;

import dev.baton.core.Code;
import dev.baton.platform.http.Routes;
import dev.baton.print.CloudJobs;
import dev.baton.print.driver.PrinterCloud;
import io.swagger.v3.oas.annotations.tags.Tag;
import io.swagger.v3.oas.models.PathItem;
import jakarta.servlet.http.HttpServletRequest;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import org.springdoc.core.customizers.OpenApiCustomizer;
import org.springframework.context.annotation.Bean;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.util.StringUtils;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;
import org.springframework.web.filter.ServerHttpObservationFilter;

/** Gives each printer cloud the route {@code /callbacks/<name>}. */
@RestController
@Tag(name = "Printing")
class CloudRoutes {

    private static final String ANY_CLOUD = "/callbacks/{cloud}";

    private final Map<String, PrinterCloud> clouds;
    private final CloudJobs jobs;

    CloudRoutes(List<PrinterCloud> clouds, CloudJobs jobs) {
        this.clouds = clouds.stream()
                .collect(Collectors.toMap(cloud -> cloud.name().toLowerCase(Locale.ROOT), cloud -> cloud));
        this.jobs = jobs;
    }

    @PostMapping(ANY_CLOUD)
    ResponseEntity<String> receiveCloudCallback(
            @PathVariable("cloud") String name,
            @io.swagger.v3.oas.annotations.Parameter(hidden = true) @RequestParam Map<String, String> form,
            HttpServletRequest request) {
        PrinterCloud cloud = clouds.get(name);
        if (cloud == null) {
            throw Code.NOT_FOUND.because("没有这个回调地址", "There is no such callback");
        }
        // Metrics count each cloud under its own path.
        ServerHttpObservationFilter.findObservationContext(request)
                .ifPresent(observed -> observed.setPathPattern(path(name)));
        PrinterCloud.Report report = cloud.readCallback(form);
        if (report.printedJob() != null) {
            jobs.printed(cloud.name(), report.printedJob());
        }
        return ResponseEntity.ok().contentType(MediaType.TEXT_PLAIN).body(report.reply());
    }

    /** The OpenAPI document lists the route once for each cloud. */
    @Bean
    OpenApiCustomizer cloudCallbacks() {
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
