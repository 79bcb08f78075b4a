package dev.baton.platform.engine.console;

import dev.baton.core.Id;
import java.util.Optional;
import java.util.stream.Stream;
import org.camunda.bpm.webapp.impl.security.auth.Authentications;

/** Finds the account signed in to Cockpit, for a request that has passed Cockpit's session and CSRF filters. */
public final class ConsoleSession {

    private ConsoleSession() {}

    public static Optional<Id> account() {
        return Stream.ofNullable(Authentications.getCurrent())
                .flatMap(session -> session.getAuthentications().stream())
                .filter(user -> user.isAuthorizedForApp("cockpit"))
                .map(user -> new Id(user.getName()))
                .findFirst();
    }
}
