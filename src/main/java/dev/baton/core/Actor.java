package dev.baton.core;

import java.util.Locale;

/** Who performs an action: a signed-in caller, or a system actor that has no token. */
public sealed interface Actor permits Caller, Actor.Unattended {

    String actorId();

    String actorRole();

    enum Unattended implements Actor {
        DEADLINE,
        CASHIER,
        WECHAT,
        PRINTER,
        BATON;

        @Override
        public String actorId() {
            return name().toLowerCase(Locale.ROOT);
        }

        @Override
        public String actorRole() {
            return "SYSTEM";
        }
    }
}
