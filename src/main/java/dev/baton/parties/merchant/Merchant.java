package dev.baton.parties.merchant;

import dev.baton.core.Editable;
import dev.baton.core.Id;
import dev.baton.core.Phone;
import io.swagger.v3.oas.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/**
 * @param mayReprint lets them reprint any ticket, and not only one that is known not to have printed
 * @param acceptWithinSeconds how long they have to accept a paid order. With 0 it is accepted at once.
 * @param commissionBps the platform's part of the goods
 * @param open whether the shop takes orders now, which the merchant decides
 * @param enabled whether it may at all, which an admin decides
 */
public record Merchant(
        Id id,
        String name,
        @Nullable Phone phone,
        @Nullable String address,
        boolean mayReprint,
        int acceptWithinSeconds,
        int commissionBps,
        boolean open,
        boolean enabled)
        implements Editable {

    @Schema(name = "MerchantContact")
    public record Contact(
            String name, @Nullable Phone phone, @Nullable String address) {}

    public Contact contact() {
        return new Contact(name, phone, address);
    }
}
