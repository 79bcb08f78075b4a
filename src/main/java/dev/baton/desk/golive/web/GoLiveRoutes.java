package dev.baton.desk.golive.web;

import dev.baton.core.Role;
import dev.baton.parties.campus.ErrandTerms;
import dev.baton.parties.merchant.PrinterChange;
import dev.baton.platform.http.Allowed;
import dev.baton.platform.http.load.Heavy;
import dev.baton.platform.http.load.Workload;
import dev.baton.platform.support.GoLiveCheck;
import dev.baton.platform.support.Page;
import dev.baton.ride.fare.RideTerms;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.util.Comparator;
import java.util.List;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RestController;

@RestController
@Tag(name = "Set-up")
record GoLiveRoutes(List<GoLiveCheck> checks) {

    record Defaults(ErrandTerms campus, RideTerms tariff, PrinterChange.Defaults printer) {}

    @GetMapping("/go-live")
    @Heavy(Workload.DESK)
    @Allowed(Role.ADMIN)
    @Operation(summary = "What is still to do before real orders", description = "The open items come first.")
    Page<GoLiveCheck.Item> listGoLiveItems() {
        return Page.whole(checks.stream()
                .flatMap(GoLiveCheck::items)
                .sorted(Comparator.comparing(GoLiveCheck.Item::ok))
                .toList());
    }

    @GetMapping("/defaults")
    @Allowed(Role.ADMIN)
    @Operation(summary = "What the first PUT of a campus, the tariff or a printer gets for a field that it omits")
    Defaults getDefaults() {
        return new Defaults(ErrandTerms.DEFAULTS, RideTerms.DEFAULTS, PrinterChange.DEFAULTS);
    }
}
