package dev.baton.desk.staff.web;

import dev.baton.core.Caller;
import dev.baton.core.Role;
import dev.baton.desk.staff.StaffActions;
import dev.baton.platform.http.Allowed;
import dev.baton.platform.http.load.Heavy;
import dev.baton.platform.http.load.Workload;
import dev.baton.platform.support.Page;
import dev.baton.platform.support.Paging;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import org.springdoc.core.annotations.ParameterObject;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
@Tag(name = "Desk")
record StaffActionRoutes(StaffActions actions) {

    @GetMapping("/staff-actions")
    @Heavy(Workload.DESK)
    @Allowed(Role.ADMIN)
    @Operation(summary = "Who decided, refunded, granted or changed a setting, newest first")
    Page<StaffActions.Entry> listStaffActions(@ParameterObject StaffActions.Query query, Paging paging) {
        return actions.list(query, paging);
    }

    @GetMapping("/staff-actions/totals")
    @Heavy(Workload.REPORT)
    @Allowed(Role.ADMIN)
    @Operation(summary = "What each member of staff has paid out")
    Page<StaffActions.Total> listStaffTotals(@ParameterObject StaffActions.Query query) {
        return Page.whole(actions.totals(query));
    }

    @GetMapping("/desk/changes")
    @Allowed(Role.ADMIN)
    @Operation(
            summary = "Who last changed a record",
            description = "`path` is that of its PUT, such as /couriers/9003.")
    StaffActions.Change getLastChange(Caller caller, @RequestParam String path) {
        return actions.lastChangeTo(path, caller);
    }
}
