package dev.baton.parties.merchant.web;

import dev.baton.core.Role;
import dev.baton.parties.merchant.PrinterDriver;
import dev.baton.parties.merchant.PrinterDrivers;
import dev.baton.platform.http.Allowed;
import dev.baton.platform.http.document.DocumentPart;
import dev.baton.platform.http.document.Schemas;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.util.List;
import java.util.stream.Stream;
import org.springframework.context.annotation.Bean;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RestController;

@RestController
@Tag(name = "Set-up")
record PrinterDriverRoutes(PrinterDrivers drivers) {

    record InstalledDrivers(List<PrinterDriver.Description> items) {}

    @GetMapping("/printer-drivers")
    @Allowed({Role.DISPATCHER, Role.MERCHANT})
    @Operation(summary = "List the drivers that a printer can have")
    InstalledDrivers listPrinterDrivers() {
        return new InstalledDrivers(drivers.all());
    }

    @Bean
    DocumentPart driverNames() {
        return document -> {
            document.schema("PrinterDriver", Schemas.text(drivers.names()));
            Stream.of("Printer", "PrinterChange")
                    .forEach(name ->
                            Schemas.named(document, name).addProperty("driver", Schemas.reference("PrinterDriver")));
        };
    }
}
