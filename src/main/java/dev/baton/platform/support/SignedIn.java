package dev.baton.platform.support;

import dev.baton.core.Caller;
import java.util.Optional;
import java.util.function.Function;
import org.springframework.security.core.Authentication;
import org.springframework.security.core.context.SecurityContextHolder;

/** Who has sent a request. */
public final class SignedIn {
    private SignedIn() {}

    /** Empty on a route that needs no token, and for a service key. */
    public static Optional<Caller> caller() {
        return as(Caller.class);
    }

    public static <T> Optional<T> as(Class<T> type) {
        return part(Authentication::getPrincipal, type);
    }

    public static <T> Optional<T> credentials(Class<T> type) {
        return part(Authentication::getCredentials, type);
    }

    private static <T> Optional<T> part(Function<Authentication, Object> reader, Class<T> type) {
        return Optional.ofNullable(SecurityContextHolder.getContext().getAuthentication())
                .map(reader)
                .filter(type::isInstance)
                .map(type::cast);
    }
}
