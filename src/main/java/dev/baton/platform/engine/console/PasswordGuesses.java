package dev.baton.platform.engine.console;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.baton.platform.support.Clients;
import dev.baton.platform.support.PresentRequest;
import dev.baton.platform.support.TokenBuckets;
import io.github.bucket4j.Bucket;
import jakarta.servlet.http.HttpServletRequest;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.springframework.stereotype.Component;

/**
 * Limits wrong guesses at a staff password. Each address has its own allowance for an account, so a stranger uses up
 * only theirs. Addresses outside the console's networks also share a larger one, against guessing from many of them.
 */
@Component
class PasswordGuesses {
    private static final int FOR_EACH_ADDRESS = 10;
    private static final int FOR_ALL_STRANGERS = 100;
    private static final Duration EVERY = Duration.ofMinutes(1);

    private record Allowance(String account, String address, int guesses) {}

    private final Cache<Allowance, Bucket> buckets = Caffeine.newBuilder()
            .expireAfterAccess(EVERY.multipliedBy(10))
            .maximumSize(100_000)
            .build();

    private final Clients clients;
    private final ConsoleGuard console;
    private final Clock clock;

    PasswordGuesses(Clients clients, ConsoleGuard console, Clock clock) {
        this.clients = clients;
        this.console = console;
        this.clock = clock;
    }

    /** Runs the check, unless the present request's client has guessed wrong too often. */
    boolean attempt(String account, BooleanSupplier isRight) {
        List<Bucket> left = allowancesFor(account)
                .map(allowance -> buckets.get(
                        allowance, unseen -> TokenBuckets.of(unseen.guesses(), unseen.guesses(), EVERY, clock)))
                .toList();
        if (left.stream().anyMatch(bucket -> bucket.getAvailableTokens() <= 0)) {
            return false;
        }
        boolean right = isRight.getAsBoolean();
        if (!right) {
            // A bucket may go negative, so that concurrent guesses are all counted.
            left.forEach(bucket -> bucket.consumeIgnoringRateLimits(1));
        }
        return right;
    }

    private Stream<Allowance> allowancesFor(String account) {
        HttpServletRequest request = PresentRequest.find().orElseThrow();
        var own = new Allowance(account, clients.addressOf(request), FOR_EACH_ADDRESS);
        return console.admits(request) ? Stream.of(own) : Stream.of(own, new Allowance(account, "", FOR_ALL_STRANGERS));
    }
}
