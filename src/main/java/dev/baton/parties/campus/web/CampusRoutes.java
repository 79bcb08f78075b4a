package dev.baton.parties.campus.web;

import dev.baton.core.Caller;
import dev.baton.core.CampusScope;
import dev.baton.core.Code;
import dev.baton.core.Id;
import dev.baton.core.Refusal;
import dev.baton.core.Role;
import dev.baton.parties.campus.Campus;
import dev.baton.parties.campus.CampusChange;
import dev.baton.parties.campus.Campuses;
import dev.baton.platform.http.Allowed;
import dev.baton.platform.support.Page;
import dev.baton.platform.support.Paging;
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
@RequestMapping("/campuses")
@Tag(name = "Set-up")
record CampusRoutes(Campuses campuses) {

    @PutMapping("/{id}")
    @Allowed(Role.DISPATCHER)
    @Operation(
            summary = "Create or change a campus",
            description = "A dispatcher sets or clears only the `condition` of their own campuses.")
    Campus putCampus(Caller caller, CampusScope scope, @PathVariable Id id, @Valid @RequestBody CampusChange change) {
        if (caller.role() != Role.ADMIN) {
            change.requireOnlyTheCondition();
            if (!scope.covers(getCampus(id).id())) {
                throw Refusal.forbidden();
            }
        }
        return campuses.put(id, change);
    }

    @GetMapping("/{id}")
    @Allowed({})
    @Operation(summary = "Read a campus")
    Campus getCampus(@PathVariable Id id) {
        return campuses.find(id).orElseThrow(() -> Code.NOT_FOUND.because("没有这个校区", "There is no such campus"));
    }

    @GetMapping
    @Allowed({})
    @Operation(summary = "List campuses")
    Page<Campus> listCampuses(Paging paging) {
        return campuses.list(paging);
    }
}
