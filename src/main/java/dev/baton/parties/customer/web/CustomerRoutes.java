package dev.baton.parties.customer.web;

import dev.baton.core.Caller;
import dev.baton.core.CampusScope;
import dev.baton.core.Id;
import dev.baton.core.Role;
import dev.baton.parties.access.CampusLookup;
import dev.baton.parties.customer.Customers;
import dev.baton.platform.http.Allowed;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.validation.Valid;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PutMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RestController;

@RestController
@Tag(name = "Desk")
record CustomerRoutes(Customers customers, CampusLookup lookup) {

    @PutMapping("/customers/{id}")
    @Allowed(Role.DISPATCHER)
    @Operation(summary = "Block or unblock a customer", description = "Orders that they have placed go on.")
    Customers.Customer putCustomer(
            Caller caller,
            CampusScope scope,
            @PathVariable Id id,
            @Valid @RequestBody Customers.CustomerChange change) {
        lookup.requireWithin(scope, Caller.customer(id));
        return customers.put(id, change, caller);
    }

    @GetMapping("/customers/{id}")
    @Allowed(Role.DISPATCHER)
    @Operation(summary = "Whether a customer is blocked, and why")
    Customers.Customer getCustomer(CampusScope scope, @PathVariable Id id) {
        lookup.requireWithin(scope, Caller.customer(id));
        return customers.get(id);
    }
}
