package dev.baton.parties.access;

import static java.util.Objects.requireNonNullElseGet;

import dev.baton.core.Caller;
import dev.baton.core.Code;
import dev.baton.core.Refusal;
import dev.baton.core.Role;
import dev.baton.core.TypedInput;
import dev.baton.platform.database.Jdbc;
import dev.baton.platform.database.Transactions;
import dev.baton.platform.stafflog.StaffAction;
import dev.baton.platform.stafflog.StaffLog;
import dev.baton.platform.support.Fields;
import dev.baton.platform.support.Secrets;
import dev.baton.platform.support.SignedIn;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;

/** Begins a person's session with a one-time link, and ends their sessions. Staff use Cockpit's instead. */
@Service
public class Sessions {
    private static final Duration LINK_LASTS = Duration.ofHours(24);

    public record LinkCode(String code, Instant expiresAt) {
        @Override
        public String toString() {
            return "LinkCode[until %s]".formatted(expiresAt);
        }
    }

    private record Link(String holder, String obtainedBy, int revocations) {}

    private final Jdbc jdbc;
    private final Transactions transactions;
    private final Tokens tokens;
    private final Revocations revocations;
    private final StaffLog log;
    private final Clock clock;

    Sessions(Jdbc jdbc, Transactions transactions, Tokens tokens, Revocations revocations, StaffLog log, Clock clock) {
        this.jdbc = jdbc;
        this.transactions = transactions;
        this.tokens = tokens;
        this.revocations = revocations;
        this.log = log;
        this.clock = clock;
    }

    /** For the admin or the service key that is signed in. */
    public LinkCode makeLink(Caller holder) {
        requireNoStaff(holder);
        Optional<Caller> admin = SignedIn.caller();
        String by = admin.map(Caller::value)
                .orElseGet(() -> ServiceKey.holder(
                        SignedIn.as(ServiceKey.class).orElseThrow().id()));
        var link = new LinkCode(Secrets.newPassword(), clock.instant().plus(LINK_LASTS));
        return transactions.run(() -> {
            jdbc.sql(
                            "insert into sign_in_link (digest, holder, obtained_by, revocations, expires_at) values (?, ?, ?, ?, ?)")
                    .params(Secrets.sha256(link.code()), holder, by, tokens.revocationsOf(holder, by), link.expiresAt())
                    .update();
            admin.ifPresent(
                    staff -> log.record(staff, StaffAction.of(StaffAction.Kind.ACCESS, "LINK_MADE", holder.value())));
            return link;
        });
    }

    /**
     * @param attempt a secret of the caller's choice. Only with the same one does the link work again, after a lost
     *     answer.
     */
    public Tokens.Session useLink(String code, @Nullable String attempt) {
        String user = Secrets.sha256(requireNonNullElseGet(attempt, Secrets::newPassword));
        Link link = jdbc.sql(
                        "update sign_in_link set used_by = ? where digest = ? and expires_at > ? and coalesce(used_by = ?, true) returning *")
                .params(user, Secrets.sha256(TypedInput.fold(code).toLowerCase(Locale.ROOT)), clock.instant(), user)
                .optional(Link.class)
                .orElseThrow(() -> Code.UNAUTHENTICATED.because(
                        "登录链接已用过或已过期，请再要一个", "This sign-in link is used or has expired; ask for a new one"));
        return tokens.sessionUnlessRevoked(Caller.of(link.holder()), link.obtainedBy(), link.revocations());
    }

    /** Also ends their sockets and their unused links. */
    public void endAll(Caller holder, Caller by) {
        if (!holder.equals(by) && by.role() != Role.ADMIN) {
            throw Refusal.forbidden();
        }
        requireNoStaff(holder);
        transactions.run(() -> {
            revocations.revoke(holder);
            if (by.role().isStaff()) {
                log.record(by, StaffAction.of(StaffAction.Kind.ACCESS, "SIGNED_OUT", holder.value()));
            }
            return holder;
        });
    }

    private static void requireNoStaff(Caller holder) {
        if (holder.role().isStaff()) {
            throw Refusal.invalid("role", Fields.oneOf(List.of("CUSTOMER", "COURIER", "MERCHANT")));
        }
    }
}
