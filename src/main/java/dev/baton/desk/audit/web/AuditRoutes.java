package dev.baton.desk.audit.web;

import dev.baton.core.CampusScope;
import dev.baton.core.Role;
import dev.baton.desk.audit.Audit;
import dev.baton.platform.http.Allowed;
import dev.baton.platform.http.load.Heavy;
import dev.baton.platform.http.load.Workload;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RestController;

@RestController
@Tag(name = "Desk")
record AuditRoutes(Audit checks) {

    @GetMapping("/audit")
    @Heavy(Workload.REPORT)
    @Allowed(Role.ADMIN)
    @Operation(
            summary = "Check every order, the books and the queues now",
            description = "`findings` is empty when all is well.")
    Audit.Result audit() {
        return checks.ofEverything();
    }

    @GetMapping("/desk/audit")
    @Allowed(Role.DISPATCHER)
    @Operation(summary = "The result of the last audit")
    Audit.Result lastAudit(CampusScope scope) {
        return checks.lastWithin(scope);
    }
}
