package dev.baton.parties.merchant;

import dev.baton.core.Editable;
import dev.baton.core.Id;
import dev.baton.core.Phone;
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
        boolean mayReprint,
        int acceptWithinSeconds,
        int commissionBps,
        boolean open,
        boolean enabled)
        implements Editable {}
