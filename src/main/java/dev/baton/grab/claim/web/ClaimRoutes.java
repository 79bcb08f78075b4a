package dev.baton.grab.claim.web;

import static java.util.Objects.requireNonNullElse;

import dev.baton.core.Caller;
import dev.baton.core.Id;
import dev.baton.core.OrderNo;
import dev.baton.core.Role;
import dev.baton.grab.claim.Claim;
import dev.baton.grab.claim.Claims;
import dev.baton.platform.http.Allowed;
import dev.baton.platform.idempotency.RequestKey;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.responses.ApiResponse;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.validation.Valid;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RestController;

@RestController
@Tag(name = "Grab")
record ClaimRoutes(Claims claims) {

    @PostMapping("/pool/{orderNo}/claims")
    @Allowed(Role.COURIER)
    @Operation(summary = "Bid for an order", description = "The result follows as `grab.won` or `grab.lost`.")
    @ApiResponse(responseCode = "202", description = "Pending")
    @ApiResponse(responseCode = "200", description = "Made before; its status now")
    ResponseEntity<Claims.Made> makeClaim(
            RequestKey key,
            @PathVariable OrderNo orderNo,
            @Valid @RequestBody(required = false) Claims.@Nullable NewClaim request) {
        Claims.Made made = claims.make(key, orderNo, requireNonNullElse(request, new Claims.NewClaim(null)));
        return ResponseEntity.status(made.duplicate() ? HttpStatus.OK : HttpStatus.ACCEPTED)
                .body(made);
    }

    @GetMapping("/claims/{claimId}")
    @Allowed({Role.COURIER, Role.DISPATCHER})
    @Operation(summary = "Read a claim")
    Claim getClaim(Caller caller, @PathVariable Id claimId) {
        return claims.get(caller, claimId);
    }
}
