package dev.baton.core;

public enum Role {
    CUSTOMER,
    COURIER,
    MERCHANT,
    DISPATCHER,
    ADMIN;

    public boolean isStaff() {
        return this == DISPATCHER || this == ADMIN;
    }

    /** An admin can do all that a dispatcher can. */
    public boolean covers(Role needed) {
        return this == needed || (this == ADMIN && needed == DISPATCHER);
    }
}
