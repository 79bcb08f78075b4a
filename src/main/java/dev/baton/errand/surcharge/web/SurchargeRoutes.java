package dev.baton.errand.surcharge.web;

import dev.baton.core.Caller;
import dev.baton.core.Role;
import dev.baton.errand.surcharge.SurchargeTables;
import dev.baton.errand.surcharge.SurchargeTrials;
import dev.baton.platform.http.Allowed;
import dev.baton.platform.http.load.Heavy;
import dev.baton.platform.http.load.Workload;
import dev.baton.platform.support.Page;
import dev.baton.platform.support.Paging;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.validation.Valid;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.PutMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/surcharge-table")
@Tag(name = "Set-up")
record SurchargeRoutes(SurchargeTables tables, SurchargeTrials trials) {

    /** No more fits into a body. */
    private static final int LONGEST_XML = 256 * 1024;

    record NewSurchargeTable(
            @Schema(description = "A DMN file with the decision `surcharges`") @NotNull @Size(max = LONGEST_XML) String xml,

            @Schema(description = "The version that was edited. If a newer one is in force, CHANGED_MEANWHILE")
            @Nullable Integer basedOn) {}

    record NewSurchargeTrial(
            @NotNull @Size(max = LONGEST_XML) String xml,
            @NotNull @Valid SurchargeTrials.SampleOrder sample) {}

    @GetMapping
    @Allowed(Role.DISPATCHER)
    @Operation(summary = "Read the table of surcharges that is in force, or an earlier version")
    SurchargeTables.SurchargeTable getSurchargeTable(@RequestParam(required = false) @Nullable Integer version) {
        return tables.get(version);
    }

    @PutMapping
    @Heavy(Workload.DESK)
    @Allowed(Role.ADMIN)
    @Operation(
            summary = "Publish a table of surcharges",
            description = "It prices the next quote on every node. Orders that are placed keep their price.")
    SurchargeTables.SurchargeTable putSurchargeTable(Caller caller, @Valid @RequestBody NewSurchargeTable table) {
        return tables.publish(caller, table.xml(), table.basedOn());
    }

    @GetMapping("/versions")
    @Allowed(Role.ADMIN)
    @Operation(summary = "Who published each version, and when")
    Page<SurchargeTables.SurchargeVersion> listSurchargeVersions(Paging paging) {
        return tables.versions(paging);
    }

    @PostMapping("/trials")
    @Heavy(Workload.DESK)
    @Allowed(Role.ADMIN)
    @Operation(summary = "Try a table on a sample order and the latest errands, without publishing it")
    SurchargeTrials.SurchargeTrial trySurchargeTable(Caller caller, @Valid @RequestBody NewSurchargeTrial trial) {
        return trials.of(caller, trial.xml(), trial.sample());
    }
}
