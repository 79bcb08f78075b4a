package dev.baton.parties.campus;

import dev.baton.core.Sentence;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;

public record Building(
        @NotNull @Size(min = 1, max = 64) String id,
        @NotNull @Size(min = 1, max = 64) String name) {

    /** Returns the building's name as a rider would say it, such as "building 12". */
    public Sentence spoken() {
        return id.matches("[0-9]+") && name.matches("(?i)(building )?" + id + " ?(号楼)?")
                ? new Sentence("%s 号楼", "building %s").with(id)
                : new Sentence(name, name);
    }
}
