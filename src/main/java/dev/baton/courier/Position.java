package dev.baton.courier;

import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.NotNull;

/** A point in GCJ-02, the system of Chinese maps. */
public record Position(
        @NotNull @Min(-180) @Max(180) Double lng,
        @NotNull @Min(-90) @Max(90) Double lat) {}
