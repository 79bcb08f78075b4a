package dev.baton.print.web;

import com.fasterxml.jackson.databind.JsonNode;
import dev.baton.core.Caller;
import dev.baton.core.CampusScope;
import dev.baton.core.Id;
import dev.baton.core.Role;
import dev.baton.platform.http.Allowed;
import dev.baton.platform.http.Routes;
import dev.baton.platform.idempotency.RequestKey;
import dev.baton.platform.support.Page;
import dev.baton.platform.support.Paging;
import dev.baton.print.PrintAnswer;
import dev.baton.print.PrintLog;
import dev.baton.print.PrintReports;
import dev.baton.print.PrintTask;
import dev.baton.print.PrintTaskTable;
import dev.baton.print.request.PrintMessages;
import dev.baton.print.request.PrintPulls;
import dev.baton.print.request.PrintRequests;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Content;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.responses.ApiResponse;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.validation.Valid;
import org.jspecify.annotations.Nullable;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
@Tag(name = "Printing")
record PrintRoutes(
        PrintRequests requests, PrintTaskTable tasks, PrintLog log, PrintMessages messages, PrintPulls pulls) {

    @PostMapping("/print-tasks")
    @Allowed(Role.MERCHANT)
    @Operation(summary = "Register a ticket", description = "One original for each order and printer.")
    @ApiResponse(responseCode = "201", description = "Registered")
    @ApiResponse(responseCode = "200", description = "Registered before")
    ResponseEntity<PrintAnswer> registerPrintTask(
            RequestKey key, @Valid @RequestBody PrintRequests.NewPrintTask request) {
        return created(requests.register(key, request));
    }

    @GetMapping("/print-tasks")
    @Allowed({Role.MERCHANT, Role.DISPATCHER})
    @Operation(summary = "One's print tasks, newest first", description = "Staff see all.")
    Page<PrintTask> listPrintTasks(
            Caller caller,
            CampusScope scope,
            @RequestParam(required = false) PrintTask.@Nullable Status status,
            @RequestParam(required = false) @Nullable String orderNo,
            Paging paging) {
        return tasks.list(caller, scope, status, orderNo, paging);
    }

    @GetMapping("/print-tasks/{taskId}")
    @Allowed({Role.MERCHANT, Role.DISPATCHER})
    @Operation(summary = "Read a print task")
    PrintTask getPrintTask(Caller caller, @PathVariable Id taskId) {
        return tasks.getFor(caller, taskId);
    }

    @GetMapping("/print-tasks/{taskId}/events")
    @Allowed({Role.MERCHANT, Role.DISPATCHER})
    @Operation(summary = "What happened to a print task, with who and why")
    Page<PrintLog.PrintEvent> listPrintEvents(Caller caller, @PathVariable Id taskId, Paging paging) {
        return log.of(tasks.getFor(caller, taskId), paging);
    }

    @PostMapping("/print-tasks/{taskId}/messages")
    @Allowed({Role.MERCHANT, Role.DISPATCHER})
    @Operation(
            summary = "Say what became of a ticket",
            description = "For its merchant. Staff send only messages that the operator has drawn.",
            requestBody =
                    @io.swagger.v3.oas.annotations.parameters.RequestBody(
                            required = true,
                            content = @Content(schema = @Schema(implementation = PrintReports.PrintMessage.class))))
    PrintAnswer sendPrintMessage(RequestKey key, @PathVariable Id taskId, @RequestBody JsonNode message) {
        return messages.send(key, taskId, message);
    }

    @PostMapping("/print-tasks/{taskId}/reprints")
    @Allowed({Role.MERCHANT, Role.DISPATCHER})
    @Operation(summary = "Print a ticket again, marked 补打")
    @ApiResponse(responseCode = "201", description = "A new task")
    @ApiResponse(responseCode = "200", description = "Asked for before, under this key")
    ResponseEntity<PrintAnswer> reprint(
            RequestKey key, @PathVariable Id taskId, @Valid @RequestBody PrintRequests.NewReprint request) {
        return created(requests.reprint(key, taskId, request));
    }

    @PostMapping("/printers/{printerId}/pulls")
    @Allowed(Role.MERCHANT)
    @Operation(summary = "Fetch a PULL printer's next ticket", description = "Each is handed out once.")
    @ApiResponse(responseCode = "200", description = "A ticket")
    @ApiResponse(responseCode = "204", description = "Nothing waits")
    ResponseEntity<PrintPulls.Pulled> pull(RequestKey key, @PathVariable Id printerId) {
        return pulls.next(key, printerId)
                .map(ResponseEntity::ok)
                .orElseGet(() -> ResponseEntity.noContent().build());
    }

    static ResponseEntity<PrintAnswer> created(PrintAnswer answer) {
        return Routes.created(
                answer, answer.duplicate(), "/print-tasks/" + answer.task().taskId());
    }
}
