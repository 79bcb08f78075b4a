package dev.baton.parties.access;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import com.nimbusds.jose.jwk.source.ImmutableSecret;
import dev.baton.core.Caller;
import dev.baton.core.Code;
import dev.baton.core.Id;
import dev.baton.core.Refusal;
import dev.baton.core.Role;
import dev.baton.platform.engine.console.StaffDirectory;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Optional;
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
    private static final String CREDENTIALS_HASH = "seal";

    public record Token(String token, Instant expiresAt) {

        @Override
        public String toString() {
            return "Token[until %s]".formatted(expiresAt);
        }
    }

    private final JwtEncoder encoder;
    private final JwtDecoder decoder;
    private final StaffDirectory staff;
    private final Clock clock;
    private final Duration validFor;

    Tokens(SigningKey key, StaffDirectory staff, Clock clock, @Value("${baton.tokens.valid-for}") Duration validFor) {
        this.encoder = new NimbusJwtEncoder(new ImmutableSecret<>(key.get()));
        this.decoder = caching(NimbusJwtDecoder.withSecretKey(key.get()).build(), clock);
        this.staff = staff;
        this.clock = clock;
        this.validFor = validFor;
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

    /**
     * Issues a token for {@code holder} at the request of {@code askedBy}, who is already authenticated. Only an admin
     * may request a token for someone else.
     */
    public Token issue(Caller holder, Caller askedBy) {
        return issue(holder, askedBy, validFor);
    }

    public Token issue(Caller holder, Caller askedBy, Duration life) {
        if (!holder.equals(askedBy) && askedBy.role() != Role.ADMIN) {
            throw Refusal.forbidden();
        }
        Instant expiresAt = clock.instant().plus(life).truncatedTo(ChronoUnit.SECONDS);
        var claims = JwtClaimsSet.builder()
                .subject(holder.actorId())
                .claim(ROLE, holder.role().name())
                .expiresAt(expiresAt);
        if (holder.role().isStaff()) {
            claims.claim(REQUESTED_BY, askedBy.actorId())
                    .claim(
                            CREDENTIALS_HASH,
                            staff.find(askedBy.subject()).orElseThrow().credentialsHash());
        }
        var header = JwsHeader.with(MacAlgorithm.HS256).build();
        return new Token(
                encoder.encode(JwtEncoderParameters.from(header, claims.build()))
                        .getTokenValue(),
                expiresAt);
    }

    /** Reads a token that was not sent in a header. Returns empty if it is forged, expired or revoked. */
    public Optional<Caller> holderOf(String token) {
        try {
            return Optional.of(holderOf(decoder.decode(token)));
        } catch (JwtException | InvalidBearerTokenException invalid) {
            return Optional.empty();
        }
    }

    public static Refusal invalid() {
        return Code.UNAUTHENTICATED.because(
                "未登录或登录已过期，请重新登录", "The token is missing or no longer valid; sign in again");
    }

    JwtDecoder decoder() {
        return decoder;
    }

    /**
     * Rejects a staff token once the account that requested it has changed its password or role, or has been deleted.
     */
    Caller holderOf(Jwt token) {
        var holder = new Caller(new Id(token.getSubject()), Role.valueOf(token.getClaimAsString(ROLE)));
        if (holder.role().isStaff()
                && staff.find(new Id(token.getClaimAsString(REQUESTED_BY)))
                        .filter(account -> account.credentialsHash().equals(token.getClaimAsString(CREDENTIALS_HASH)))
                        .isEmpty()) {
            throw new InvalidBearerTokenException("The account has changed");
        }
        return holder;
    }
}
