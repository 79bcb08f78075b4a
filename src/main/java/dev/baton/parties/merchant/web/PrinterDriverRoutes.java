package dev.baton.parties.merchant.web;

import static java.util.Objects.requireNonNull;

import dev.baton.core.Role;
import dev.baton.parties.merchant.PrinterDriver;
import dev.baton.parties.merchant.PrinterDrivers;
import dev.baton.platform.http.Allowed;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import io.swagger.v3.oas.models.media.StringSchema;
import java.util.List;
import java.util.stream.Stream;
import org.springdoc.core.customizers.OpenApiCustomizer;
import org.springframework.context.annotation.Bean;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RestController;

@RestController
@Tag(name = "Set-up")
class PrinterDriverRoutes {

    record InstalledDrivers(List<PrinterDriver.Description> items) {}

    private final PrinterDrivers drivers;

    PrinterDriverRoutes(PrinterDrivers drivers) {
        this.drivers = drivers;
    }

    @GetMapping("/printer-drivers")
    @Allowed({Role.DISPATCHER, Role.MERCHANT})
    @Operation(summary = "List the drivers that a printer can have")
    InstalledDrivers listPrinterDrivers() {
        return new InstalledDrivers(drivers.all());
    }

    @Bean
    OpenApiCustomizer driverNames() {
        return document -> Stream.of("Printer", "PrinterChange")
                .map(name ->
                        requireNonNull(document.getComponents().getSchemas().get(name), name))
                .forEach(schema -> schema.addProperty("driver", new StringSchema()._enum(drivers.names())));
    }
}
