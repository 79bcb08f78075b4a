package dev.baton.order.rating.web;

import dev.baton.core.Caller;
import dev.baton.core.Id;
import dev.baton.core.OrderNo;
import dev.baton.core.Role;
import dev.baton.order.OrderTable;
import dev.baton.order.rating.Ratings;
import dev.baton.platform.http.Allowed;
import dev.baton.platform.http.Routes;
import dev.baton.platform.idempotency.RequestKey;
import dev.baton.platform.support.Page;
import dev.baton.platform.support.Paging;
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
@Tag(name = "Orders")
record RatingRoutes(Ratings ratings, OrderTable orders) {

    @PostMapping("/orders/{orderNo}/ratings")
    @Allowed(Role.CUSTOMER)
    @Operation(summary = "Rate a completed order, once")
    @ApiResponse(responseCode = "201", description = "Rated")
    @ApiResponse(responseCode = "200", description = "Rated before, under this key")
    ResponseEntity<Ratings.GivenRating> rateOrder(
            RequestKey key, @PathVariable OrderNo orderNo, @Valid @RequestBody Ratings.NewRating request) {
        Ratings.GivenRating given = ratings.give(key, orderNo, request);
        return Routes.created(given, given.duplicate(), "/orders/" + orderNo + "/ratings");
    }

    @GetMapping("/orders/{orderNo}/ratings")
    @Allowed({Role.CUSTOMER, Role.DISPATCHER})
    @Operation(summary = "An order's rating, if it has one")
    Page<Ratings.Rating> listRatings(Caller caller, @PathVariable OrderNo orderNo) {
        return Page.whole(
                ratings.of(orders.getFor(caller, orderNo).no()).stream().toList());
    }

    @GetMapping("/ratings")
    @Allowed({Role.COURIER, Role.MERCHANT})
    @Operation(summary = "The ratings that one has received, newest first")
    Page<Ratings.ReceivedRating> listReceivedRatings(Caller caller, Paging paging) {
        return ratings.receivedBy(caller, paging);
    }

    @GetMapping("/ratings/{role}/{id}")
    @Allowed({})
    @Operation(summary = "A courier's or a merchant's average")
    Ratings.AverageRating getAverageRating(@PathVariable Role role, @PathVariable Id id) {
        return ratings.averageOf(new Caller(id, role));
    }
}
