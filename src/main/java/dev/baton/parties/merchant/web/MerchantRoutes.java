package dev.baton.parties.merchant.web;

import dev.baton.core.Caller;
import dev.baton.core.Id;
import dev.baton.core.Refusal;
import dev.baton.core.Role;
import dev.baton.parties.merchant.Merchant;
import dev.baton.parties.merchant.MerchantChange;
import dev.baton.parties.merchant.Merchants;
import dev.baton.parties.merchant.Printer;
import dev.baton.parties.merchant.PrinterChange;
import dev.baton.parties.merchant.Printers;
import dev.baton.platform.http.Allowed;
import dev.baton.platform.support.Page;
import dev.baton.platform.support.Paging;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.validation.Valid;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.NotNull;
import java.time.Duration;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PutMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/merchants")
@Tag(name = "Set-up")
record MerchantRoutes(Merchants merchants, Printers printers) {

    @Schema(example = "{\"open\": true}")
    record MerchantPresence(
            @NotNull Boolean open,

            @Schema(description = "With open false, a pause after which the shop opens by itself")
            @Nullable @Min(60) @Max(86_400) Integer forSeconds) {}

    @PutMapping("/{id}")
    @Allowed({Role.ADMIN, Role.MERCHANT})
    @Operation(
            summary = "Create or change a merchant",
            description = "A merchant changes only their own `hours`, `holidays`, `dayEndsAt` and `minOrderFen`.")
    Merchant putMerchant(Caller caller, @PathVariable Id id, @Valid @RequestBody MerchantChange change) {
        if (caller.role() == Role.MERCHANT) {
            change.requireOnlyAMerchantsOwn();
            merchants.getFor(caller, id);
        }
        return merchants.put(id, change);
    }

    @PutMapping("/me/presence")
    @Allowed(Role.MERCHANT)
    @Operation(summary = "Open, pause or close one's shop", description = "Orders that are placed already go on.")
    Merchant putMerchantPresence(Caller caller, @Valid @RequestBody MerchantPresence presence) {
        if (presence.forSeconds() == null) {
            return merchants.setOpen(caller.subject(), presence.open());
        }
        if (presence.open()) {
            throw Refusal.invalid("forSeconds", "只能在 open 为 false 时填写", "can be given only if open is false");
        }
        return merchants.pause(caller.subject(), Duration.ofSeconds(presence.forSeconds()));
    }

    @GetMapping("/{id}")
    @Allowed({Role.DISPATCHER, Role.MERCHANT})
    @Operation(summary = "Read a merchant", description = "A merchant reads only their own entry.")
    Merchant getMerchant(Caller caller, @PathVariable Id id) {
        return merchants.getFor(caller, id);
    }

    @GetMapping
    @Allowed(Role.DISPATCHER)
    @Operation(summary = "List merchants")
    Page<Merchant> listMerchants(Paging paging) {
        return merchants.list(paging);
    }

    @PutMapping("/{id}/printers/{printerId}")
    @Allowed(Role.ADMIN)
    @Operation(summary = "Create or change a printer")
    Printer putPrinter(@PathVariable Id id, @PathVariable Id printerId, @Valid @RequestBody PrinterChange change) {
        return printers.put(id, printerId, change);
    }

    @GetMapping("/{id}/printers/{printerId}")
    @Allowed({Role.DISPATCHER, Role.MERCHANT})
    @Operation(summary = "Read a printer")
    Printer getPrinter(Caller caller, @PathVariable Id id, @PathVariable Id printerId) {
        return printers.get(merchants.getFor(caller, id).id(), printerId);
    }

    @GetMapping("/{id}/printers")
    @Allowed({Role.DISPATCHER, Role.MERCHANT})
    @Operation(summary = "List a merchant's printers")
    Page<Printer> listPrinters(Caller caller, @PathVariable Id id, Paging paging) {
        return printers.list(merchants.getFor(caller, id).id(), paging);
    }
}
