package dev.baton.parties.courier.web;

import dev.baton.core.Caller;
import dev.baton.core.CampusScope;
import dev.baton.core.Code;
import dev.baton.core.Id;
import dev.baton.core.Role;
import dev.baton.parties.courier.Courier;
import dev.baton.parties.courier.CourierChange;
import dev.baton.parties.courier.Couriers;
import dev.baton.parties.courier.Presence;
import dev.baton.parties.courier.roster.RosterImport;
import dev.baton.platform.http.Allowed;
import dev.baton.platform.http.load.Heavy;
import dev.baton.platform.http.load.Workload;
import dev.baton.platform.idempotency.RequestKey;
import dev.baton.platform.spreadsheet.Imports;
import dev.baton.platform.spreadsheet.Upload;
import dev.baton.platform.support.Page;
import dev.baton.platform.support.Paging;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.validation.Valid;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.PutMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RequestPart;
import org.springframework.web.bind.annotation.RestController;
import org.springframework.web.multipart.MultipartFile;

@RestController
@RequestMapping("/couriers")
@Tag(name = "Set-up")
record CourierRoutes(Couriers couriers, RosterImport rosters) {

    @PutMapping("/{id}")
    @Allowed(Role.ADMIN)
    @Operation(summary = "Create or change a courier")
    Courier putCourier(@PathVariable Id id, @Valid @RequestBody CourierChange change) {
        return couriers.put(id, change);
    }

    @PostMapping(path = "/imports")
    @Heavy(Workload.SPREADSHEET)
    @Allowed(Role.ADMIN)
    @Operation(
            summary = "Import a roster from CSV or xlsx",
            description = "At most 50,000 rows and 10 MB. `dryRun` previews it.")
    RosterImport.Imported importCouriers(
            RequestKey key,
            @RequestPart MultipartFile file,
            @RequestParam(required = false) @Nullable Boolean dryRun,
            @RequestParam(required = false) @Nullable String charset,
            @RequestParam(required = false) @Nullable String version,
            HttpServletRequest request) {

        return rosters.run(key, new Upload(file, charset), Imports.isPreview(dryRun, request), version);
    }

    @GetMapping("/{id}")
    @Allowed({Role.DISPATCHER, Role.COURIER})
    @Operation(summary = "Read a courier", description = "A courier reads only their own entry.")
    Courier getCourier(Caller caller, CampusScope scope, @PathVariable Id id) {
        return couriers.find(id)
                .filter(courier -> scope.covers(courier.campusId()))
                .filter(courier -> caller.role().isStaff() || caller.subject().equals(id))
                .orElseThrow(() -> Code.NOT_FOUND.because(Couriers.unknown().detail()));
    }

    @GetMapping
    @Allowed(Role.DISPATCHER)
    @Operation(summary = "List couriers")
    Page<Courier> listCouriers(CampusScope scope, Paging paging) {
        return couriers.list(scope, paging);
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
