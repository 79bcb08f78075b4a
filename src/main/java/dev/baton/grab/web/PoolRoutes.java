package dev.baton.grab.web;

import dev.baton.core.Caller;
import dev.baton.core.Role;
import dev.baton.grab.PoolViews;
import dev.baton.platform.http.Allowed;
import dev.baton.platform.support.Page;
import dev.baton.platform.support.Paging;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RestController;

@RestController
@Tag(name = "Grab")
record PoolRoutes(PoolViews pool) {

    @GetMapping("/pool")
    @Allowed(Role.COURIER)
    @Operation(summary = "What one may take now", description = "Empty while one is offline or has no room.")
    Page<PoolViews.PoolItem> listPool(Caller caller, Paging paging) {
        return pool.openTo(caller.subject(), paging);
    }
}
