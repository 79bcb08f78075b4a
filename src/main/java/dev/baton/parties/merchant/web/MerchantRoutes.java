package dev.baton.parties.merchant.web;

import dev.baton.core.Caller;
import dev.baton.core.Id;
import dev.baton.core.Role;
import dev.baton.parties.merchant.Merchant;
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
import jakarta.validation.constraints.NotNull;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PutMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/merchants")
@Tag(name = "Set-up")
class MerchantRoutes {

    @Schema(example = "{\"open\": true}")
    record MerchantPresence(@NotNull Boolean open) {}

    private final Merchants merchants;
    private final Printers printers;

    MerchantRoutes(Merchants merchants, Printers printers) {
        this.merchants = merchants;
        this.printers = printers;
    }

    @PutMapping("/{id}")
    @Allowed(Role.ADMIN)
    @Operation(summary = "Create or change a merchant")
    Merchant putMerchant(@PathVariable Id id, @Valid @RequestBody Merchants.MerchantChange change) {
        return merchants.put(id, change);
    }

    @PutMapping("/me/presence")
    @Allowed(Role.MERCHANT)
    @Operation(summary = "Open or close one's shop", description = "Orders that are placed already go on.")
    Merchant putMerchantPresence(Caller caller, @Valid @RequestBody MerchantPresence presence) {
        return merchants.setOpen(caller.subject(), presence.open());
    }

    @GetMapping("/{id}")
    @Allowed({Role.DISPATCHER, Role.MERCHANT})
    @Operation(summary = "Read a merchant", description = "A merchant reads only their own entry.")
    Merchant getMerchant(Caller caller, @PathVariable Id id) {
        return merchants.get(visible(caller, id));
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
        return printers.get(visible(caller, id), printerId);
    }

    @GetMapping("/{id}/printers")
    @Allowed({Role.DISPATCHER, Role.MERCHANT})
    @Operation(summary = "List a merchant's printers")
    Page<Printer> listPrinters(Caller caller, @PathVariable Id id, Paging paging) {
        return printers.list(visible(caller, id), paging);
    }

    private static Id visible(Caller caller, Id merchantId) {
        if (!caller.role().isStaff() && !caller.subject().equals(merchantId)) {
            throw Merchants.notFound();
        }
        return merchantId;
    }
}
