package dev.baton.wechat.miniprogram;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.baton.platform.database.Jdbc;
import dev.baton.platform.outbox.RetryLater;
import dev.baton.platform.support.BackgroundJob;
import dev.baton.platform.support.Json;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Repository;

/** The official account's followers. WeChat has no call from a union id to a follower, so Baton keeps the list. */
@Repository
public class Followers {

    private static final int PAGE = 10_000;
    private static final int BATCH = 100;
    /** WeChat allows 500 pages a day. One for each four minutes leaves room for the account's other tools. */
    private static final Duration FOR_EACH_PAGE = Duration.ofMinutes(4);
    /** A little under the schedule's ten minutes, so that no turn is missed. */
    private static final Duration PAUSE = Duration.ofMinutes(9);

    private record Asked(String openid) {}

    private record Batch(@JsonProperty("user_list") List<Asked> users) {}

    private final Jdbc jdbc;
    private final MiniProgram wechat;
    private final MiniProgramAccount account;
    private final Clock clock;

    Followers(Jdbc jdbc, MiniProgram wechat, MiniProgramAccount account, Clock clock) {
        this.jdbc = jdbc;
        this.wechat = wechat;
        this.account = account;
        this.clock = clock;
    }

    Optional<String> openidOf(WechatLinks.User user) {
        return jdbc.sql("select openid from wechat_follower where union_id = ? limit 1", user.unionId())
                .optional(String.class);
    }

    void remove(String openid) {
        jdbc.sql("delete from wechat_follower where openid = ?", openid).update();
    }

    /**
     * Reads the list instead of taking WeChat's pushes, which would switch off the menus set in the account's console.
     */
    @Scheduled(cron = "${baton.wechat.followers-cron:0 */10 * * * *}")
    public void refresh() {
        if (account.officialAccount() != null) {
            String appId = account.officialAccount().appId();
            BackgroundJob.runAndLogFailure(() -> {
                if (takeTurn(appId)) {
                    readAndNote(appId);
                }
            });
        }
    }

    /** Every node tries, and one gets it. */
    private boolean takeTurn(String appId) {
        return jdbc.sql(
                                "insert into follower_reading (app_id, due_at) values (?, ?) on conflict (app_id) do update set due_at = excluded.due_at where follower_reading.due_at <= ?")
                        .params(appId, clock.instant().plus(PAUSE), clock.instant())
                        .update()
                == 1;
    }

    private void readAndNote(String appId) {
        String remark = null;
        try {
            read(appId);
        } catch (RetryLater refused) {
            remark = refused.remark();
        }
        jdbc.sql("update follower_reading set remark = ? where app_id = ?", remark, appId)
                .update();
    }

    private void read(String appId) {
        Instant began = clock.instant();
        String after = "";
        for (int pages = 1; ; pages++) {
            jdbc.sql("update follower_reading set due_at = greatest(due_at, ?) where app_id = ?")
                    .params(began.plus(FOR_EACH_PAGE.multipliedBy(pages)), appId)
                    .update();
            MiniProgram.Answer page =
                    wechat.get(appId, "/cgi-bin/user/get", "next_openid", after).orRetryLater();
            List<String> listed = page.data() == null ? List.of() : page.data().openid();
            List<Asked> unknown = jdbc.sql(
                            "select listed from unnest(?::text[]) listed where not exists (select from wechat_follower where openid = listed)")
                    .param(listed)
                    .list((row, n) -> new Asked(row.getString("listed")));
            for (int from = 0; from < unknown.size(); from += BATCH) {
                add(appId, unknown.subList(from, Math.min(unknown.size(), from + BATCH)));
            }
            after = requireNonNullElse(page.nextOpenid(), "");
            if (listed.size() < PAGE || after.isEmpty()) {
                return;
            }
        }
    }

    /** A follower has no union id until the account is bound to the Open Platform, and is asked about again. */
    private void add(String appId, List<Asked> users) {
        List<MiniProgram.Follower> found = requireNonNullElse(
                wechat.post(appId, "/cgi-bin/user/info/batchget", new Batch(users))
                        .orRetryLater()
                        .followers(),
                List.of());
        jdbc.sql(
                        "insert into wechat_follower select * from jsonb_to_recordset(?::jsonb) as found (openid text, unionid text) where unionid is not null on conflict do nothing")
                .param(Json.write(found))
                .update();
    }

    /** WeChat's error for the account's token now, or else for the last attempt to read the followers. */
    Optional<String> troubleWith(String appId) {
        try {
            wechat.accessToken(appId);
        } catch (RetryLater refused) {
            return Optional.of(refused.remark());
        }
        return jdbc.sql("select remark from follower_reading where app_id = ?", appId)
                .optional(String.class);
    }

    boolean isEmpty() {
        return !jdbc.exists("select from wechat_follower");
    }
}
