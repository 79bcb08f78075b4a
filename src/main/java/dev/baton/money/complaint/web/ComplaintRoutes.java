package dev.baton.money.complaint.web;

import dev.baton.core.Caller;
import dev.baton.core.OrderNo;
import dev.baton.core.Role;
import dev.baton.money.complaint.Complaint;
import dev.baton.money.complaint.ComplaintTable;
import dev.baton.money.complaint.Complaints;
import dev.baton.order.OrderTable;
import dev.baton.platform.http.Allowed;
import dev.baton.platform.http.Routes;
import dev.baton.platform.idempotency.RequestKey;
import dev.baton.platform.support.Page;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.responses.ApiResponse;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.validation.Valid;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RestController;

@RestController
@Tag(name = "Money")
record ComplaintRoutes(Complaints complaints, ComplaintTable table, OrderTable orders) {

    @PostMapping("/orders/{orderNo}/complaints")
    @Allowed({Role.CUSTOMER, Role.MERCHANT})
    @Operation(summary = "Complain about an order that has ended")
    @ApiResponse(responseCode = "201", description = "Filed")
    @ApiResponse(responseCode = "200", description = "Filed before, under this key")
    ResponseEntity<Complaints.FiledComplaint> fileComplaint(
            RequestKey key, @PathVariable OrderNo orderNo, @Valid @RequestBody Complaints.NewComplaint request) {
        Complaints.FiledComplaint filed = complaints.file(key, orderNo, request);
        return Routes.created(filed, filed.duplicate(), "/orders/" + orderNo + "/complaints");
    }

    @GetMapping("/orders/{orderNo}/complaints")
    @Allowed({Role.CUSTOMER, Role.MERCHANT, Role.DISPATCHER})
    @Operation(
            summary = "An order's complaints, oldest first",
            description = "A customer or a merchant sees only their own.")
    Page<Complaint> listComplaints(Caller caller, @PathVariable OrderNo orderNo) {
        return Page.whole(table.of(orders.getFor(caller, orderNo).no()).stream()
                .filter(complaint -> caller.role().isStaff() || complaint.filedBy() == caller.role())
                .toList());
    }

    @GetMapping("/couriers/me/complaints")
    @Allowed(Role.COURIER)
    @Operation(summary = "The complaints about one's orders, newest first")
    Page<ComplaintTable.ComplaintAgainst> listComplaintsAgainstMe(Caller caller) {
        return Page.whole(table.against(caller.subject()));
    }
}
