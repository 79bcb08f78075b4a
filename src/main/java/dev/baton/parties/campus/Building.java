package dev.baton.parties.campus;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.baton.core.Bilingual;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import org.jspecify.annotations.Nullable;

/** @param enabled false for a building that takes no new orders, and otherwise left out */
public record Building(
        @NotNull @Size(min = 1, max = 64) String id,
        @NotNull @Size(min = 1, max = 64) String name,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable Boolean enabled) {
    public Building {
        enabled = Boolean.FALSE.equals(enabled) ? false : null;
    }

    public Building(String id, String name) {
        this(id, name, null);
    }

    boolean takesOrders() {
        return enabled == null;
    }

    /** Returns the building's name as a rider would say it, such as "building 12". */
    public Bilingual spoken() {
        return id.matches("[0-9]+") && name.matches("(?i)(building )?" + id + " ?(号楼)?")
                ? new Bilingual("%s 号楼", "building %s").with(id)
                : new Bilingual(name, name);
    }
}
