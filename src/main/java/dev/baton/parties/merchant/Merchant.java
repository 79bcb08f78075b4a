package dev.baton.parties.merchant;

import dev.baton.core.Id;
import dev.baton.core.Phone;
import org.jspecify.annotations.Nullable;

/** {@code mayReprint} lets them reprint any ticket, and not only one that is known not to have printed. */
public record Merchant(Id id, String name, @Nullable Phone phone, boolean mayReprint) {}
