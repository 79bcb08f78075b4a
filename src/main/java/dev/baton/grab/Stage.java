package dev.baton.grab;

import io.swagger.v3.oas.annotations.media.Schema;

@Schema(name = "PoolStage")
public enum Stage {
    PREFERRED,
    NEARBY,
    POOL
}
