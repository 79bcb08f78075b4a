package dev.baton.money.settlement;

public enum Liable {
    PLATFORM,
    COURIER,
    MERCHANT
}
