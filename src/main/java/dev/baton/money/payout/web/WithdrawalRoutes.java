package dev.baton.money.payout.web;

import dev.baton.core.Caller;
import dev.baton.core.CampusScope;
import dev.baton.core.Id;
import dev.baton.core.Role;
import dev.baton.core.TypedInput;
import dev.baton.money.payout.Withdrawal;
import dev.baton.money.payout.Withdrawals;
import dev.baton.platform.http.Allowed;
import dev.baton.platform.http.Routes;
import dev.baton.platform.idempotency.RequestKey;
import dev.baton.platform.support.Page;
import dev.baton.platform.support.Paging;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.responses.ApiResponse;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.validation.Valid;
import org.jspecify.annotations.Nullable;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/withdrawals")
@Tag(name = "Money")
record WithdrawalRoutes(Withdrawals withdrawals) {

    @PostMapping
    @Allowed({Role.COURIER, Role.MERCHANT, Role.CUSTOMER})
    @Operation(summary = "Withdraw from one's wallet", description = "The amount is reserved at once.")
    @ApiResponse(responseCode = "201", description = "Reserved")
    @ApiResponse(responseCode = "200", description = "Asked for before, under this key")
    ResponseEntity<Withdrawals.Requested> withdraw(
            RequestKey key, @Valid @RequestBody Withdrawals.NewWithdrawal request) {
        Withdrawals.Requested requested = withdrawals.request(key, request);
        return Routes.created(
                requested,
                requested.duplicate(),
                "/withdrawals/" + requested.withdrawal().withdrawalNo());
    }

    @GetMapping("/{withdrawalNo}")
    @Allowed({Role.COURIER, Role.MERCHANT, Role.CUSTOMER, Role.DISPATCHER})
    @Operation(summary = "Read a withdrawal")
    Withdrawal getWithdrawal(Caller caller, @PathVariable Id withdrawalNo) {
        return withdrawals.getFor(caller, TypedInput.fold(withdrawalNo.value()));
    }

    @GetMapping
    @Allowed({Role.COURIER, Role.MERCHANT, Role.CUSTOMER, Role.DISPATCHER})
    @Operation(summary = "One's withdrawals, newest first", description = "Staff see everyone's.")
    Page<Withdrawal> listWithdrawals(
            Caller caller,
            CampusScope scope,
            @RequestParam(required = false) Withdrawal.@Nullable Status status,
            Paging paging) {
        return withdrawals.listFor(caller, scope, status, paging);
    }
}
