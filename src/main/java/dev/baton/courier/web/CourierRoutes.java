package dev.baton.courier.web;

import dev.baton.core.Caller;
import dev.baton.core.Code;
import dev.baton.core.Id;
import dev.baton.core.Page;
import dev.baton.core.Paging;
import dev.baton.core.Role;
import dev.baton.courier.Courier;
import dev.baton.courier.CourierChange;
import dev.baton.courier.Couriers;
import dev.baton.courier.Presence;
import dev.baton.http.Allowed;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.validation.Valid;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PutMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/couriers")
@Tag(name = "Set-up")
class CourierRoutes {

    private final Couriers couriers;

    CourierRoutes(Couriers couriers) {
        this.couriers = couriers;
    }

    @PutMapping("/{id}")
    @Allowed(Role.ADMIN)
    @Operation(summary = "Create or change a courier")
    Courier putCourier(@PathVariable Id id, @Valid @RequestBody CourierChange change) {
        return couriers.put(id, change);
    }

    @GetMapping("/{id}")
    @Allowed({Role.DISPATCHER, Role.COURIER})
    @Operation(summary = "Read a courier", description = "A courier reads only their own entry.")
    Courier getCourier(Caller caller, @PathVariable Id id) {
        return couriers.find(id)
                .filter(courier -> caller.role().isStaff() || caller.subject().equals(id))
                .orElseThrow(() -> Code.NOT_FOUND.because(Couriers.unknown().detail()));
    }

    @GetMapping
    @Allowed(Role.DISPATCHER)
    @Operation(summary = "List couriers")
    Page<Courier> listCouriers(Paging paging) {
        return couriers.list(paging);
    }

    @PutMapping("/me/presence")
    @Allowed(Role.COURIER)
    @Operation(summary = "Go online or offline, and report a position")
    Presence putPresence(Caller caller, @Valid @RequestBody Presence presence) {
        return couriers.report(caller.subject(), presence);
    }

    @GetMapping("/me/presence")
    @Allowed(Role.COURIER)
    @Operation(summary = "Read one's presence")
    Presence getPresence(Caller caller) {
        return couriers.presenceOf(caller.subject());
    }
}
