package dev.baton.print.cloud;

import dev.baton.platform.database.Jdbc;
import dev.baton.platform.support.BusinessZone;
import java.io.IOException;
import java.time.Clock;
import java.time.Instant;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Repository;

/**
 * Keeps a cloud's access token for all nodes. A cloud may issue only 20 a day, so one is renewed only when it is
 * refused, by one node, and after each failure with a longer pause.
 */
@Repository
record CloudTokens(Jdbc jdbc, BusinessZone zone, Clock clock) {
    private static final int MOST_RENEWALS_A_DAY = 18;

    record Token(String access, @Nullable String refresh) {
        @Override
        public String toString() {
            return "(token)";
        }
    }

    interface Issuer {
        /** Empty if the cloud refuses. */
        Optional<Token> issue(Optional<String> refreshToken) throws IOException;
    }

    Optional<Token> find(String account) {
        return jdbc.sql(
                        "select access_token as access, refresh_token as refresh from cloud_token where account = ? and access_token is not null",
                        account)
                .optional(Token.class);
    }

    /** Replaces the token that was refused, unless another node has. Empty if no new one can be had now. */
    Optional<Token> renew(String account, Optional<Token> refused, Issuer issuer) throws IOException {
        Optional<Token> stored = find(account);
        if (!stored.equals(refused)) {
            return stored;
        }
        if (!takeTurn(account)) {
            return Optional.empty();
        }
        Optional<Token> issued = issuer.issue(refused.map(Token::refresh));
        // A failed refresh token is dropped, so that the next turn asks for a new pair.
        jdbc.sql(
                        "update cloud_token set access_token = ?, refresh_token = ?, paused_until = least(paused_until, ?::timestamptz) where account = ?")
                .params(
                        issued.map(Token::access).orElse(null),
                        issued.map(Token::refresh).orElse(null),
                        issued.isPresent() ? clock.instant() : null,
                        account)
                .update();
        return issued;
    }

    private boolean takeTurn(String account) {
        Instant now = clock.instant();
        return jdbc.sql("""
                        insert into cloud_token as token (account, day, renewals, paused_until) values (?, ?, 1, ?::timestamptz + interval '10 seconds')
                        on conflict (account) do update
                        set day = excluded.day, renewals = case when token.day = excluded.day then token.renewals + 1 else 1 end,
                            paused_until = excluded.paused_until
                                + interval '10 seconds' * case when token.day = excluded.day then least(2 ^ token.renewals, 360) else 0 end
                        where token.paused_until <= ? and (token.day <> excluded.day or token.renewals < ?)""")
                        .params(account, zone.day(now), now, now, MOST_RENEWALS_A_DAY)
                        .update()
                == 1;
    }
}
