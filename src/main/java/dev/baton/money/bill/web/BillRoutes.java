package dev.baton.money.bill.web;

import dev.baton.core.CampusChoice;
import dev.baton.core.CampusScope;
import dev.baton.core.Role;
import dev.baton.money.bill.Differences;
import dev.baton.money.bill.Reconciliations;
import dev.baton.platform.http.Allowed;
import dev.baton.platform.idempotency.RequestKey;
import dev.baton.platform.support.Page;
import dev.baton.platform.support.Paging;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.validation.Valid;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
@Tag(name = "Money")
record BillRoutes(Reconciliations reconciliations, Differences differences) {

    @GetMapping("/reconciliations")
    @Allowed(Role.ADMIN)
    @Operation(summary = "List reconciliations, newest first")
    Page<Reconciliations.Reconciliation> listReconciliations(Paging paging) {
        return reconciliations.list(paging);
    }

    @GetMapping("/reconciliations/{id}")
    @Allowed(Role.ADMIN)
    @Operation(summary = "Read a reconciliation")
    Reconciliations.Reconciliation getReconciliation(@PathVariable long id) {
        return reconciliations.get(id);
    }

    @GetMapping("/differences")
    @Allowed(Role.DISPATCHER)
    @Operation(
            summary = "Differences with the bills that nobody has settled, oldest first",
            description = "With `explained=true` the others, newest first.")
    Page<Differences.Entry> listDifferences(
            CampusScope scope, @RequestParam(defaultValue = "false") boolean explained, Paging paging) {
        var campuses = new CampusChoice(scope, null);
        return explained ? differences.explained(campuses, paging) : differences.open(campuses, paging);
    }

    @PostMapping("/differences/{id}/settlements")
    @Allowed(Role.ADMIN)
    @Operation(summary = "Record that a difference is explained", description = "It moves no money.")
    Differences.Settled settleDifference(
            RequestKey key, @PathVariable long id, @Valid @RequestBody Differences.Settlement settlement) {
        return differences.settle(key, id, settlement);
    }
}
