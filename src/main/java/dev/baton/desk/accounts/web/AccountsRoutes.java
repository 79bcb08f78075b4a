package dev.baton.desk.accounts.web;

import dev.baton.core.Caller;
import dev.baton.core.CampusScope;
import dev.baton.core.Id;
import dev.baton.core.Role;
import dev.baton.desk.accounts.Accounts;
import dev.baton.desk.accounts.AccountsWorkbook;
import dev.baton.desk.accounts.Adjustments;
import dev.baton.money.ledger.Account;
import dev.baton.money.ledger.Ledger;
import dev.baton.parties.access.CampusLookup;
import dev.baton.platform.http.Allowed;
import dev.baton.platform.http.Routes;
import dev.baton.platform.http.load.Heavy;
import dev.baton.platform.http.load.Workload;
import dev.baton.platform.idempotency.RequestKey;
import dev.baton.platform.spreadsheet.XlsxDownload;
import dev.baton.platform.support.BusinessZone;
import dev.baton.platform.support.Page;
import dev.baton.platform.support.Paging;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Content;
import io.swagger.v3.oas.annotations.responses.ApiResponse;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.validation.Valid;
import java.time.LocalDate;
import org.jspecify.annotations.Nullable;
import org.springdoc.core.annotations.ParameterObject;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
@Tag(name = "Money")
record AccountsRoutes(
        Accounts accounts,
        AccountsWorkbook workbook,
        Ledger ledger,
        CampusLookup lookup,
        Adjustments adjustments,
        BusinessZone zone) {

    @GetMapping("/accounts")
    @Heavy(Workload.REPORT)
    @Allowed(Role.ADMIN)
    @Operation(
            summary = "The accounts of a period, in total and by day",
            description = "Owed at the end = owed at the start + paid in − refunded − paid out − platform.")
    Accounts.Statement getAccounts(@ParameterObject Accounts.Period period) {
        return accounts.of(accounts.spanOf(period));
    }

    @GetMapping("/exports/accounts")
    @Heavy(Workload.SPREADSHEET)
    @ApiResponse(responseCode = "200", description = "A workbook", content = @Content(mediaType = XlsxDownload.XLSX))
    @Allowed(Role.ADMIN)
    @Operation(summary = "The same as xlsx, with each wallet and each entry", description = "At most 300,000 entries.")
    ResponseEntity<byte[]> exportAccounts(@ParameterObject Accounts.Period period) {
        return XlsxDownload.of("accounts", workbook.of(accounts.spanOf(period)));
    }

    @GetMapping("/desk/wallets/{role}/{id}")
    @Allowed(Role.DISPATCHER)
    @Operation(summary = "Someone's balance")
    Ledger.Balance getWalletOf(CampusScope scope, @PathVariable Role role, @PathVariable Id id) {
        return ledger.balanceOf(walletOf(scope, new Caller(id, role)));
    }

    @GetMapping("/desk/wallets/{role}/{id}/entries")
    @Allowed(Role.DISPATCHER)
    @Operation(summary = "Someone's entries, newest first")
    Page<Ledger.WalletEntry> listWalletEntriesOf(
            CampusScope scope,
            @PathVariable Role role,
            @PathVariable Id id,
            @RequestParam(required = false) @Nullable LocalDate from,
            @RequestParam(required = false) @Nullable LocalDate to,
            Paging paging) {
        return ledger.entriesOf(
                walletOf(scope, new Caller(id, role)), scope, zone.startOf(from), zone.endOf(to), paging);
    }

    @PostMapping("/desk/wallets/{role}/{id}/adjustments")
    @Allowed(Role.ADMIN)
    @Operation(summary = "Correct a wallet, either way, against the platform")
    @ApiResponse(responseCode = "201", description = "Booked")
    @ApiResponse(responseCode = "200", description = "Booked before, under this key")
    ResponseEntity<Adjustments.Adjusted> adjustWallet(
            RequestKey key,
            @PathVariable Role role,
            @PathVariable Id id,
            @Valid @RequestBody Adjustments.NewAdjustment request) {
        Adjustments.Adjusted adjusted = adjustments.make(key, new Caller(id, role), request);
        return Routes.created(adjusted, adjusted.duplicate(), "/desk/wallets/" + role + "/" + id + "/entries");
    }

    private Account.Wallet walletOf(CampusScope scope, Caller owner) {
        lookup.requireWithin(scope, owner);
        return new Account.Wallet(owner);
    }
}
