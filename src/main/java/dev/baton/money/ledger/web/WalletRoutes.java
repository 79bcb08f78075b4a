package dev.baton.money.ledger.web;

import dev.baton.core.Caller;
import dev.baton.core.CampusScope;
import dev.baton.core.Role;
import dev.baton.money.ledger.Account;
import dev.baton.money.ledger.Ledger;
import dev.baton.platform.http.Allowed;
import dev.baton.platform.support.Page;
import dev.baton.platform.support.Paging;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RestController;

@RestController
@Tag(name = "Money")
record WalletRoutes(Ledger ledger) {

    @GetMapping("/wallet")
    @Allowed({Role.COURIER, Role.MERCHANT, Role.CUSTOMER})
    @Operation(summary = "One's balance")
    Ledger.Balance getWallet(Caller caller) {
        return ledger.balanceOf(new Account.Wallet(caller));
    }

    @GetMapping("/wallet/entries")
    @Allowed({Role.COURIER, Role.MERCHANT, Role.CUSTOMER})
    @Operation(summary = "One's entries, newest first")
    Page<Ledger.WalletEntry> listWalletEntries(Caller caller, Paging paging) {
        return ledger.entriesOf(new Account.Wallet(caller), CampusScope.ALL, paging);
    }
}
