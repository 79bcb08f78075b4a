package dev.baton.print.web;

import dev.baton.core.Caller;
import dev.baton.core.Id;
import dev.baton.core.Role;
import dev.baton.parties.merchant.Merchants;
import dev.baton.platform.http.Allowed;
import dev.baton.platform.idempotency.RequestKey;
import dev.baton.platform.support.Fields;
import dev.baton.platform.support.Page;
import dev.baton.platform.support.Paging;
import dev.baton.print.PrintAnswer;
import dev.baton.print.request.PrintRequests;
import dev.baton.print.spool.PrinterStates;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.responses.ApiResponse;
import io.swagger.v3.oas.annotations.tags.Tag;
import org.jspecify.annotations.Nullable;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/printers")
@Tag(name = "Printing")
record PrinterRoutes(PrinterStates states, PrintRequests requests) {

    @GetMapping
    @Allowed({Role.MERCHANT, Role.DISPATCHER})
    @Operation(summary = "How one's printers are doing", description = "Staff see all, or one merchant's.")
    Page<PrinterStates.PrinterState> listPrinterStates(
            Caller caller, @RequestParam(required = false) @Nullable Id merchantId, Paging paging) {
        return states.list(whose(caller, merchantId), paging);
    }

    @PostMapping("/{printerId}/tests")
    @Allowed({Role.MERCHANT, Role.DISPATCHER})
    @Operation(
            summary = "Print a test ticket",
            description =
                    "Staff give `merchantId`. On ESC/POS, the task's `proof` is then the best that the printer gives.")
    @ApiResponse(responseCode = "201", description = "A new task")
    @ApiResponse(responseCode = "200", description = "One is waiting already")
    ResponseEntity<PrintAnswer> testPrinter(
            RequestKey key, @PathVariable Id printerId, @RequestParam(required = false) @Nullable Id merchantId) {
        return PrintRoutes.created(
                requests.test(key, Fields.required("merchantId", whose(key.caller(), merchantId)), printerId));
    }

    private static @Nullable Id whose(Caller caller, @Nullable Id named) {
        if (caller.role().isStaff()) {
            return named;
        }
        if (named != null && !named.equals(caller.subject())) {
            throw Merchants.notFound();
        }
        return caller.subject();
    }
}
