package dev.baton.desk.review.web;

import dev.baton.core.CampusScope;
import dev.baton.core.Id;
import dev.baton.core.Role;
import dev.baton.desk.review.Reviews;
import dev.baton.platform.engine.diagram.DiagramFolder;
import dev.baton.platform.http.Allowed;
import dev.baton.platform.http.load.Heavy;
import dev.baton.platform.http.load.Workload;
import dev.baton.platform.support.Page;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import org.springdoc.core.annotations.ParameterObject;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/review")
@Tag(name = "Desk")
record ReviewRoutes(Reviews reviews, DiagramFolder folder) {

    @GetMapping
    @Allowed(Role.DISPATCHER)
    @Operation(summary = "The operator's own processes, which can be reviewed like Baton's")
    Page<DiagramFolder.OwnProcess> listOwnProcesses() {
        return Page.whole(folder.ownProcesses());
    }

    @GetMapping("/{processKey}")
    @Heavy(Workload.REPORT)
    @Allowed(Role.DISPATCHER)
    @Operation(summary = "How many passed each step of a diagram, and how long they waited")
    Reviews.Review getReview(CampusScope scope, @PathVariable Id processKey, @ParameterObject Reviews.Period period) {
        return reviews.of(processKey.value(), scope, period);
    }

    @GetMapping("/{processKey}/elements/{elementId}")
    @Heavy(Workload.REPORT)
    @Allowed(Role.DISPATCHER)
    @Operation(summary = "The 200 that waited longest at one step")
    Page<Reviews.Passage> listPassages(
            CampusScope scope,
            @PathVariable Id processKey,
            @PathVariable Id elementId,
            @ParameterObject Reviews.Period period) {
        return Page.whole(reviews.at(processKey.value(), scope, period, elementId.value()));
    }
}
