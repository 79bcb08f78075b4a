package dev.baton.desk.web;

import dev.baton.core.CampusChoice;
import dev.baton.core.CampusScope;
import dev.baton.core.Id;
import dev.baton.core.Role;
import dev.baton.desk.decision.DeskDecisions;
import dev.baton.desk.decision.Recoveries;
import dev.baton.desk.decision.Referrals;
import dev.baton.desk.matter.MatterQueue;
import dev.baton.desk.matter.PrinterMatters;
import dev.baton.parties.access.CampusLookup;
import dev.baton.platform.engine.task.OpenTask;
import dev.baton.platform.engine.task.UserTasks;
import dev.baton.platform.http.Allowed;
import dev.baton.platform.http.load.Heavy;
import dev.baton.platform.http.load.Workload;
import dev.baton.platform.idempotency.RequestKey;
import dev.baton.platform.support.Page;
import dev.baton.platform.support.Paging;
import dev.baton.wechat.miniprogram.ShippingReports;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.validation.Valid;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/desk")
@Tag(name = "Desk")
record TaskRoutes(
        UserTasks tasks,
        DeskDecisions desk,
        MatterQueue attention,
        Recoveries recoveries,
        PrinterMatters printers,
        ShippingReports shipping,
        CampusLookup lookup,
        Referrals referrals) {

    @GetMapping("/tasks")
    @Heavy(Workload.DESK)
    @Allowed(Role.DISPATCHER)
    @Operation(summary = "What waits for a person, oldest first")
    Page<OpenTask> listTasks(CampusScope scope, @RequestParam(required = false) @Nullable Id subject, Paging paging) {
        if (subject == null) {
            return tasks.open(scope, paging);
        }
        lookup.requireWithin(scope, subject.value());
        return Page.whole(tasks.of(subject.value()));
    }

    @GetMapping("/tasks/{taskId}")
    @Allowed(Role.DISPATCHER)
    @Operation(summary = "One open task, as the Dispatch page shows it")
    MatterQueue.CampusMatter getTask(@PathVariable Id taskId) {
        return attention.ofTask(taskId.value());
    }

    @PostMapping("/tasks/{taskId}/decisions")
    @Allowed(Role.DISPATCHER)
    @Operation(summary = "Decide a task", description = "The same as completing it in Tasklist.")
    DeskDecisions.Decided decideTask(
            RequestKey key, @PathVariable Id taskId, @Valid @RequestBody DeskDecisions.NewDecision decision) {
        return desk.decide(key, taskId.value(), decision);
    }

    @PostMapping("/tasks/{taskId}/referrals")
    @Allowed(Role.DISPATCHER)
    @Operation(
            summary = "Pass a task to the admins",
            description = "The body is the decision that you propose. No money moves.")
    Referrals.Referred referTask(
            RequestKey key, @PathVariable Id taskId, @Valid @RequestBody DeskDecisions.NewDecision proposal) {
        return referrals.refer(key, taskId.value(), proposal);
    }

    @PostMapping("/printers/{merchantId}/{printerId}/decisions")
    @Allowed(Role.DISPATCHER)
    @Operation(
            summary = "Decide all of a printer's unknown tickets",
            description = "Up to 200 at a time. With `campusId`, only those of that campus's orders.")
    PrinterMatters.DecidedTickets decideTickets(
            RequestKey key,
            CampusScope scope,
            @PathVariable Id merchantId,
            @PathVariable Id printerId,
            @RequestParam(required = false) @Nullable Id campusId,
            @Valid @RequestBody PrinterMatters.TicketsDecision decision) {
        return printers.decide(key, new CampusChoice(scope, campusId), merchantId, printerId, decision);
    }

    @PostMapping("/processes/{number}/recoveries")
    @Allowed(Role.ADMIN)
    @Operation(
            summary = "Bring back a stopped process, or end its order",
            description = "`number` is that of an order, a refund, a withdrawal or a print task.")
    Recoveries.Recovered recoverProcess(
            RequestKey key, @PathVariable Id number, @Valid @RequestBody Recoveries.NewRecovery request) {
        return recoveries.recover(key, number.value(), request);
    }

    @PostMapping("/shipments/{transactionId}/decisions")
    @Allowed(Role.DISPATCHER)
    @Operation(summary = "Report a payment to WeChat as shipped now, or record that it was reported by hand")
    ShippingReports.Decided decideShipment(
            RequestKey key,
            @PathVariable Id transactionId,
            @Valid @RequestBody ShippingReports.ShippingDecision decision) {
        return shipping.decide(key, transactionId.value(), decision);
    }
}
