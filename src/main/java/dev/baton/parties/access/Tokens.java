package dev.baton.parties.access;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import com.nimbusds.jose.jwk.source.ImmutableSecret;
import dev.baton.core.Caller;
import dev.baton.core.Code;
import dev.baton.core.Id;
import dev.baton.core.Refusal;
import dev.baton.core.Role;
import dev.baton.platform.engine.console.StaffDirectory;
import dev.baton.platform.stafflog.StaffAction;
import dev.baton.platform.stafflog.StaffLog;
import dev.baton.platform.support.SignedIn;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.security.oauth2.core.OAuth2TokenValidatorResult;
import org.springframework.security.oauth2.jose.jws.MacAlgorithm;
import org.springframework.security.oauth2.jwt.BadJwtException;
import org.springframework.security.oauth2.jwt.JwsHeader;
import org.springframework.security.oauth2.jwt.Jwt;
import org.springframework.security.oauth2.jwt.JwtClaimsSet;
import org.springframework.security.oauth2.jwt.JwtDecoder;
import org.springframework.security.oauth2.jwt.JwtEncoder;
import org.springframework.security.oauth2.jwt.JwtEncoderParameters;
import org.springframework.security.oauth2.jwt.JwtException;
import org.springframework.security.oauth2.jwt.NimbusJwtDecoder;
import org.springframework.security.oauth2.jwt.NimbusJwtEncoder;
import org.springframework.security.oauth2.server.resource.InvalidBearerTokenException;
import org.springframework.stereotype.Service;

/** Issues and reads bearer tokens. */
@Service
public class Tokens {

    private static final String ROLE = "role";
    private static final String REQUESTED_BY = "by";
    private static final String OBTAINED_BY = "via";
    private static final String BETWEEN_HOLDERS = "\n";
    private static final String CREDENTIALS_HASH = "seal";
    private static final String REVOCATIONS = "gen";
    private static final String FOR_RENEWAL = "renews";
    private static final Duration SESSION_LASTS = Duration.ofDays(30);

    public record Token(String token, Instant expiresAt) {

        @Override
        public String toString() {
            return "Token[until %s]".formatted(expiresAt);
        }
    }

    /** @param refreshToken gets a new pair from {@code POST /logins/refresh}, and opens nothing else */
    public record Session(@JsonUnwrapped Token token, String refreshToken, Role role, Id subject) {
        @Override
        public String toString() {
            return "Session[%s]".formatted(role);
        }
    }

    private final JwtEncoder encoder;
    private final JwtDecoder decoder;
    private final StaffDirectory staff;
    private final Clock clock;
    private final Duration validFor;
    private final Revocations revocations;
    private final StaffLog log;

    Tokens(
            SigningKey key,
            StaffDirectory staff,
            Clock clock,
            @Value("${baton.tokens.valid-for}") Duration validFor,
            Revocations revocations,
            StaffLog log) {
        this.encoder = new NimbusJwtEncoder(new ImmutableSecret<>(key.get()));
        this.decoder = caching(NimbusJwtDecoder.withSecretKey(key.get()).build(), clock);
        this.staff = staff;
        this.clock = clock;
        this.validFor = validFor;
        this.revocations = revocations;
        this.log = log;
    }

    /** Caches decoded tokens, so that a token's signature is checked once and its expiry at every use. */
    private static JwtDecoder caching(NimbusJwtDecoder signatures, Clock clock) {
        signatures.setJwtValidator(token -> OAuth2TokenValidatorResult.success());
        LoadingCache<String, Jwt> genuine =
                Caffeine.newBuilder().maximumSize(10_000).build(signatures::decode);
        return token -> Optional.of(genuine.get(token))
                .filter(jwt -> jwt.getExpiresAt() != null && !clock.instant().isAfter(jwt.getExpiresAt()))
                .orElseThrow(() -> new BadJwtException("The token has expired"));
    }

    /** Issues a token at the request of someone who is signed in. Only an admin may ask for someone else's. */
    public Token issue(Caller holder, Caller askedBy) {
        return issue(holder, askedBy, validFor);
    }

    public Token issue(Caller holder, Caller askedBy, Duration life) {
        if (!holder.equals(askedBy) && askedBy.role() != Role.ADMIN) {
            throw Refusal.forbidden();
        }
        var claims = JwtClaimsSet.builder();
        if (holder.role().isStaff()) {
            requireAccount(holder);
            claims.claim(REQUESTED_BY, askedBy.actorId())
                    .claim(
                            CREDENTIALS_HASH,
                            sealOf(holder.subject(), askedBy.subject()).orElseThrow(Tokens::invalid));
            if (!holder.equals(askedBy)) {
                // Otherwise the admin could act under a colleague's name without a trace.
                log.record(
                        askedBy, StaffAction.of(StaffAction.Kind.ACCESS, "TOKEN_ISSUED", "/staff/" + holder.subject()));
            }
        }
        return sign(claims, holder, holder.equals(askedBy) ? null : askedBy.value(), life);
    }

    public Token issue(Caller holder, ServiceKey key) {
        if (holder.role().isStaff()) {
            throw Code.FORBIDDEN.because("服务密钥不能申请员工的令牌", "A service key cannot ask for a staff token");
        }
        return sign(JwtClaimsSet.builder(), holder, ServiceKey.holder(key.id()), validFor);
    }

    /** For a customer, a courier or a merchant who has signed in themselves. */
    public Session openSession(Caller holder) {
        return session(holder, null, revocationsOf(holder, null));
    }

    /** Opened with the token of this request, so whatever would end that token ends this session too. */
    public Session openSessionThroughCaller(Caller holder) {
        Jwt token = SignedIn.credentials(Jwt.class).orElseThrow(Tokens::invalid);
        String chain = String.join(BETWEEN_HOLDERS, holders(subjectOf(token), token.getClaimAsString(OBTAINED_BY)));
        return session(holder, chain, revocationsOf(holder, chain));
    }

    /** The old refresh token stays good until its own end, so a lost answer signs nobody out. */
    public Session renew(String refreshToken) {
        Jwt old = decode(refreshToken)
                .filter(token -> token.hasClaim(FOR_RENEWAL))
                .orElseThrow(Tokens::invalid);
        return sessionUnlessRevoked(subjectOf(old), old.getClaimAsString(OBTAINED_BY), old.<Long>getClaim(REVOCATIONS));
    }

    /** Refuses if the holder, or whoever obtained the token, has been revoked since {@code seen} was counted. */
    Session sessionUnlessRevoked(Caller holder, @Nullable String obtainedBy, long seen) {
        if (revocationsOf(holder, obtainedBy) > seen) {
            throw invalid();
        }
        return session(holder, obtainedBy, seen);
    }

    private Session session(Caller holder, @Nullable String obtainedBy, long revoked) {
        return new Session(
                sign(JwtClaimsSet.builder(), holder, obtainedBy, validFor, revoked),
                sign(JwtClaimsSet.builder().claim(FOR_RENEWAL, true), holder, obtainedBy, SESSION_LASTS, revoked)
                        .token(),
                holder.role(),
                holder.subject());
    }

    public int revocationsOf(Caller holder, @Nullable String obtainedBy) {
        return revocations.countNow(holders(holder, obtainedBy));
    }

    private void requireAccount(Caller holder) {
        StaffDirectory.Account account = staff.find(holder.subject())
                .filter(StaffDirectory.Account::enabled)
                .orElseThrow(() -> Refusal.invalid(
                        "subject", "须为已启用的员工账号，大小写须一致", "must be an enabled staff account, in the same case"));
        if (account.role() != holder.role()) {
            throw Refusal.invalid("role", "须为该账号的身份 %s", "must be that account's role, %s", account.role());
        }
    }

    /** Changes when either account gets another password or role. Empty while either is disabled or deleted. */
    private Optional<String> sealOf(Id holder, Id askedBy) {
        Function<Id, Optional<String>> hash = id ->
                staff.find(id).filter(StaffDirectory.Account::enabled).map(StaffDirectory.Account::credentialsHash);
        return hash.apply(holder)
                .flatMap(own -> holder.equals(askedBy)
                        ? Optional.of(own)
                        : hash.apply(askedBy).map(own::concat));
    }

    /**
     * Those whose revocation ends a token: its holder, and each admin, service key or applicant through whom it came.
     */
    private static List<String> holders(Caller holder, @Nullable String obtainedBy) {
        return Stream.concat(
                        Stream.of(holder.value()),
                        Stream.ofNullable(obtainedBy).flatMap(chain -> Stream.of(chain.split(BETWEEN_HOLDERS, -1))))
                .toList();
    }

    private Token sign(JwtClaimsSet.Builder claims, Caller holder, @Nullable String obtainedBy, Duration life) {
        return sign(claims, holder, obtainedBy, life, revocationsOf(holder, obtainedBy));
    }

    private Token sign(
            JwtClaimsSet.Builder claims, Caller holder, @Nullable String obtainedBy, Duration life, long revoked) {
        Optional.ofNullable(obtainedBy).ifPresent(other -> claims.claim(OBTAINED_BY, other));
        Instant expiresAt = clock.instant().plus(life).truncatedTo(ChronoUnit.SECONDS);
        claims.subject(holder.actorId())
                .claim(ROLE, holder.role().name())
                .claim(REVOCATIONS, revoked)
                .expiresAt(expiresAt);
        var header = JwsHeader.with(MacAlgorithm.HS256).build();
        return new Token(
                encoder.encode(JwtEncoderParameters.from(header, claims.build()))
                        .getTokenValue(),
                expiresAt);
    }

    /** Reads a token that was not sent in a header. Returns empty if it is forged, expired or revoked. */
    public Optional<Caller> holderOf(String token) {
        try {
            return decode(token).map(this::holderOf);
        } catch (InvalidBearerTokenException invalid) {
            return Optional.empty();
        }
    }

    private Optional<Jwt> decode(String token) {
        try {
            return Optional.of(decoder.decode(token));
        } catch (JwtException invalid) {
            return Optional.empty();
        }
    }

    private static Caller subjectOf(Jwt token) {
        return new Caller(new Id(token.getSubject()), Role.valueOf(token.getClaimAsString(ROLE)));
    }

    public static Refusal invalid() {
        return Code.UNAUTHENTICATED.because(
                "未登录或登录已过期，请重新登录", "The token is missing or no longer valid; sign in again");
    }

    JwtDecoder decoder() {
        return decoder;
    }

    /** Rejects a token that has been revoked, and a staff token whose account or whose requester's has changed. */
    Caller holderOf(Jwt token) {
        if (token.hasClaim(FOR_RENEWAL)) {
            throw new InvalidBearerTokenException("A refresh token opens no route");
        }
        Caller holder = subjectOf(token);

        long revokedBefore = requireNonNullElse(token.getClaim(REVOCATIONS), 0L);
        if (revocations.countKnown(holders(holder, token.getClaimAsString(OBTAINED_BY))) > revokedBefore) {
            throw new InvalidBearerTokenException("The token has been revoked");
        }
        if (holder.role().isStaff()
                && sealOf(holder.subject(), new Id(token.getClaimAsString(REQUESTED_BY)))
                        .filter(token.getClaimAsString(CREDENTIALS_HASH)::equals)
                        .isEmpty()) {
            throw new InvalidBearerTokenException("The account has changed");
        }
        return holder;
    }
}
