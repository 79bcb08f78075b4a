package dev.baton.errand;

public enum ParcelSize {
    SMALL,
    MEDIUM,
    LARGE
}
