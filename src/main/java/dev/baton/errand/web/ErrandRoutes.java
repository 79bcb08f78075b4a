package dev.baton.errand.web;

import com.fasterxml.jackson.databind.JsonNode;
import dev.baton.core.Caller;
import dev.baton.core.CampusScope;
import dev.baton.core.OrderNo;
import dev.baton.core.Role;
import dev.baton.errand.ErrandMessage;
import dev.baton.errand.ErrandPlacement;
import dev.baton.errand.NewErrand;
import dev.baton.errand.store.HandoverBatches;
import dev.baton.errand.view.ErrandView;
import dev.baton.errand.view.ErrandViews;
import dev.baton.errand.view.PickupGroups;
import dev.baton.order.OrderFilter;
import dev.baton.order.OrderKind;
import dev.baton.order.command.Answer;
import dev.baton.order.command.OrderMessages;
import dev.baton.order.command.OrderVersions;
import dev.baton.order.command.Placed;
import dev.baton.platform.http.Allowed;
import dev.baton.platform.http.Routes;
import dev.baton.platform.idempotency.RequestKey;
import dev.baton.platform.support.Page;
import dev.baton.platform.support.Paging;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.Parameter;
import io.swagger.v3.oas.annotations.media.Content;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.validation.Valid;
import org.jspecify.annotations.Nullable;
import org.springdoc.core.annotations.ParameterObject;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
@Tag(name = "Errands")
record ErrandRoutes(
        ErrandPlacement placement,
        ErrandViews views,
        HandoverBatches batches,
        OrderMessages messages,
        PickupGroups groups) {

    @PostMapping("/errands")
    @Allowed({Role.CUSTOMER, Role.MERCHANT, Role.ADMIN})
    @Operation(summary = "Place an errand")
    @io.swagger.v3.oas.annotations.responses.ApiResponse(responseCode = "201", description = "Placed")
    @io.swagger.v3.oas.annotations.responses.ApiResponse(
            responseCode = "200",
            description = "Placed before, under this key")
    ResponseEntity<Placed<ErrandView>> placeErrand(RequestKey key, @Valid @RequestBody NewErrand request) {
        Placed<ErrandView> placed = placement.place(key, request);
        return Routes.created(
                placed, placed.duplicate(), "/errands/" + placed.order().orderNo());
    }

    @GetMapping("/errands/{orderNo}")
    @Allowed({})
    @Operation(summary = "Read an errand")
    ErrandView getErrand(Caller caller, @PathVariable OrderNo orderNo) {
        return views.show(caller, orderNo);
    }

    @GetMapping("/errands")
    @Allowed({Role.CUSTOMER, Role.COURIER, Role.MERCHANT, Role.DISPATCHER})
    @Operation(summary = "One's errands, newest first", description = "Staff see all.")
    Page<ErrandView> listErrands(Caller caller, CampusScope scope, @ParameterObject OrderFilter filter, Paging paging) {
        return views.list(caller, scope, filter, paging);
    }

    @PostMapping("/errands/{orderNo}/messages")
    @Allowed({})
    @Operation(
            summary = "Send a message to an errand",
            requestBody =
                    @io.swagger.v3.oas.annotations.parameters.RequestBody(
                            required = true,
                            content = @Content(schema = @Schema(implementation = ErrandMessage.class))))
    Answer sendErrandMessage(
            RequestKey key,
            @PathVariable OrderNo orderNo,
            @RequestBody JsonNode message,
            @Parameter(description = OrderVersions.ABOUT) @RequestParam(required = false) @Nullable Integer version) {
        return messages.send(key, OrderKind.ERRAND, orderNo, message, version);
    }

    @GetMapping("/pickup-groups")
    @Allowed(Role.COURIER)
    @Operation(summary = "One's accepted errands, by merchant or pickup point")
    Page<PickupGroups.PickupGroup> listPickupGroups(Caller caller) {
        return Page.whole(groups.of(caller.subject()));
    }

    @GetMapping("/handover-batches")
    @Allowed({Role.COURIER, Role.DISPATCHER})
    @Operation(summary = "One's handover batches, newest first", description = "Staff see everyone's.")
    Page<HandoverBatches.HandoverBatch> listHandoverBatches(Caller caller, CampusScope scope, Paging paging) {
        return batches.of(caller.role().isStaff() ? null : caller.subject(), scope, paging);
    }
}
