package dev.baton.grab;

import io.swagger.v3.oas.annotations.media.Schema;

@Schema(name = "PoolStage")
public enum OfferStage {
    PREFERRED,
    NEARBY,
    POOL
}
