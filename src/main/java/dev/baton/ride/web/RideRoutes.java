package dev.baton.ride.web;

import com.fasterxml.jackson.databind.JsonNode;
import dev.baton.core.Caller;
import dev.baton.core.Fen;
import dev.baton.core.OrderNo;
import dev.baton.core.Role;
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
import dev.baton.ride.NewRide;
import dev.baton.ride.RideMessage;
import dev.baton.ride.RidePlacement;
import dev.baton.ride.fare.Fare;
import dev.baton.ride.rules.Billing;
import dev.baton.ride.store.RideTable;
import dev.baton.ride.view.RideViews;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.Parameter;
import io.swagger.v3.oas.annotations.media.Content;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.responses.ApiResponse;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.validation.Valid;
import java.util.List;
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
@Tag(name = "Rides")
record RideRoutes(RidePlacement placement, RideViews views, OrderMessages messages, RideTable rides) {

    record FarePreview(List<Fare.Line> fare, Fen amountFen) {}

    @PostMapping("/rides")
    @Allowed({Role.CUSTOMER, Role.ADMIN})
    @Operation(summary = "Order a ride")
    @ApiResponse(responseCode = "201", description = "Placed")
    @ApiResponse(responseCode = "200", description = "Placed before, under this key")
    ResponseEntity<Placed<RideViews.RideView>> placeRide(RequestKey key, @Valid @RequestBody NewRide request) {
        Placed<RideViews.RideView> placed = placement.place(key, request);
        return Routes.created(
                placed, placed.duplicate(), "/rides/" + placed.order().orderNo());
    }

    @GetMapping("/rides/{orderNo}")
    @Allowed({})
    @Operation(summary = "Read a ride")
    RideViews.RideView getRide(Caller caller, @PathVariable OrderNo orderNo) {
        return views.show(caller, orderNo);
    }

    @GetMapping("/rides")
    @Allowed({Role.CUSTOMER, Role.COURIER, Role.DISPATCHER})
    @Operation(summary = "One's rides, newest first", description = "Staff see all.")
    Page<RideViews.RideView> listRides(Caller caller, @ParameterObject OrderFilter filter, Paging paging) {
        return views.list(caller, filter, paging);
    }

    @PostMapping("/rides/{orderNo}/messages")
    @Allowed({})
    @Operation(
            summary = "Send a message to a ride",
            requestBody =
                    @io.swagger.v3.oas.annotations.parameters.RequestBody(
                            required = true,
                            content = @Content(schema = @Schema(implementation = RideMessage.class))))
    Answer sendRideMessage(
            RequestKey key,
            @PathVariable OrderNo orderNo,
            @RequestBody JsonNode message,
            @Parameter(description = OrderVersions.ABOUT) @RequestParam(required = false) @Nullable Integer version) {
        return messages.send(key, OrderKind.RIDE, orderNo, message, version);
    }

    @GetMapping("/rides/{orderNo}/fare-preview")
    @Allowed(Role.DISPATCHER)
    @Operation(summary = "What the decision ADJUST would bill", description = "It changes nothing.")
    FarePreview previewFare(@PathVariable OrderNo orderNo, @Valid @ParameterObject Billing.Correction correction) {
        Fare fare = Billing.corrected(rides.get(orderNo), correction).fare();
        return new FarePreview(fare.lines(), fare.total());
    }
}
