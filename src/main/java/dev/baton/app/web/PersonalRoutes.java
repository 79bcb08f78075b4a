package dev.baton.app.web;

import dev.baton.app.AddressBooks;
import dev.baton.app.DailyTakings;
import dev.baton.app.OwnOrders;
import dev.baton.core.Caller;
import dev.baton.core.Id;
import dev.baton.core.OrderNo;
import dev.baton.core.Role;
import dev.baton.order.OrderFilter;
import dev.baton.order.OrderTable;
import dev.baton.platform.http.Allowed;
import dev.baton.platform.support.Page;
import dev.baton.platform.support.Paging;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.validation.Valid;
import java.time.LocalDate;
import org.jspecify.annotations.Nullable;
import org.springdoc.core.annotations.ParameterObject;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PutMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@RestController
@Tag(name = "Apps")
record PersonalRoutes(OwnOrders own, OrderTable orders, AddressBooks addresses, DailyTakings takings) {

    @GetMapping("/orders")
    @Allowed({Role.CUSTOMER, Role.COURIER, Role.MERCHANT})
    @Operation(summary = "One's errands and rides together, newest first")
    Page<OwnOrders.OwnOrder> listOwnOrders(
            Caller caller,
            @ParameterObject OrderFilter filter,
            @RequestParam(required = false) @Nullable LocalDate from,
            @RequestParam(required = false) @Nullable LocalDate to,
            Paging paging) {
        return own.of(caller, filter, from, to, paging);
    }

    @GetMapping("/orders/{orderNo}")
    @Allowed({Role.CUSTOMER, Role.COURIER, Role.MERCHANT})
    @Operation(summary = "Read one's order, of either kind")
    OwnOrders.OwnOrder getOwnOrder(Caller caller, @PathVariable OrderNo orderNo) {
        return own.one(caller, orders.getFor(caller, orderNo));
    }

    @GetMapping("/takings")
    @Allowed({Role.COURIER, Role.MERCHANT})
    @Operation(
            summary = "One's takings by day, newest first",
            description = "Today's, or those of up to 93 days. A merchant's days are its business days.")
    Page<DailyTakings.DayTakings> listTakings(
            Caller caller,
            @RequestParam(required = false) @Nullable LocalDate from,
            @RequestParam(required = false) @Nullable LocalDate to) {
        return Page.whole(takings.of(caller, from, to));
    }

    @GetMapping("/me/addresses")
    @Allowed(Role.CUSTOMER)
    @Operation(summary = "One's address book, the last saved first")
    Page<AddressBooks.SavedAddress> listAddresses(Caller caller) {
        return Page.whole(addresses.of(caller.subject()));
    }

    @PutMapping("/me/addresses/{id}")
    @Allowed(Role.CUSTOMER)
    @Operation(summary = "Add or replace an address")
    AddressBooks.SavedAddress putAddress(
            Caller caller, @PathVariable Id id, @Valid @RequestBody AddressBooks.Address address) {
        return addresses.put(caller.subject(), id, address);
    }

    @DeleteMapping("/me/addresses/{id}")
    @Allowed(Role.CUSTOMER)
    @ResponseStatus(HttpStatus.NO_CONTENT)
    @Operation(summary = "Delete an address")
    void deleteAddress(Caller caller, @PathVariable Id id) {
        addresses.delete(caller.subject(), id);
    }
}
