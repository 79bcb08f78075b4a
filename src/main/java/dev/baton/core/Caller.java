package dev.baton.core;

import org.jspecify.annotations.Nullable;

/**
 * A person as identified by a token. The role is part of the identity: customer 9003 and courier 9003 are two people.
 */
public record Caller(Id subject, Role role) implements Actor, Scalar<String> {

    public static Caller customer(Id id) {
        return new Caller(id, Role.CUSTOMER);
    }

    public static Caller courier(Id id) {
        return new Caller(id, Role.COURIER);
    }

    public static Caller merchant(Id id) {
        return new Caller(id, Role.MERCHANT);
    }

    /** Parses the string that {@link #value()} returns. */
    public static Caller of(String value) {
        String[] parts = value.split(":", 2);
        return new Caller(new Id(parts[1]), Role.valueOf(parts[0]));
    }

    public boolean is(Role asked, @Nullable Id id) {
        return role == asked && subject.equals(id);
    }

    @Override
    public String actorId() {
        return subject.value();
    }

    @Override
    public String actorRole() {
        return role.name();
    }

    /** The owner key under which idempotency keys, feeds and wallets are stored. */
    @Override
    public String value() {
        return role + ":" + subject;
    }
}
