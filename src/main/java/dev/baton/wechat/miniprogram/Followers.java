package dev.baton.wechat.miniprogram;

import static java.util.Objects.requireNonNullElse;

import dev.baton.platform.database.Jdbc;
import dev.baton.platform.support.BackgroundJob;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Repository;

/** The official account's followers. WeChat has no call from a union id to a follower, so Baton keeps the list. */
@Repository
public class Followers {

    private static final int MOST_AT_ONCE = 200;

    private final Jdbc jdbc;
    private final MiniProgram wechat;
    private final MiniProgramAccount account;

    Followers(Jdbc jdbc, MiniProgram wechat, MiniProgramAccount account) {
        this.jdbc = jdbc;
        this.wechat = wechat;
        this.account = account;
    }

    Optional<String> openidOf(WechatLinks.User user) {
        return jdbc.sql("select openid from wechat_follower where union_id = ? limit 1")
                .param(user.unionId())
                .query(String.class)
                .optional();
    }

    void remove(String openid) {
        jdbc.sql("delete from wechat_follower where openid = ?").param(openid).update();
    }

    /**
     * Reads the list instead of taking WeChat's pushes, which would switch off the menus set in the account's console.
     */
    @Scheduled(cron = "${baton.wechat.followers-cron:0 */10 * * * *}")
    public void refresh() {
        if (account.officialAccount() != null) {
            String appId = account.officialAccount().appId();
            BackgroundJob.runAndLogFailure(() -> newFollowers(appId).forEach(openid -> add(appId, openid)));
        }
    }

    private List<String> newFollowers(String appId) {
        var found = new ArrayList<String>();
        String after = "";
        do {
            MiniProgram.Answer page = wechat.get(appId, "/cgi-bin/user/get", "next_openid", after);
            if (page.data() == null) {
                break;
            }
            found.addAll(jdbc.sql(
                            "select listed from unnest(?::text[]) listed where not exists (select from wechat_follower where openid = listed) limit ?")
                    .params(page.data().openid(), MOST_AT_ONCE - found.size())
                    .query(String.class)
                    .list());
            after = requireNonNullElse(page.nextOpenid(), "");
        } while (!after.isEmpty() && found.size() < MOST_AT_ONCE);
        return found;
    }

    private void add(String appId, String openid) {
        String unionId =
                wechat.get(appId, "/cgi-bin/user/info", "openid", openid).unionid();
        if (unionId != null) {
            jdbc.sql("insert into wechat_follower values (?, ?) on conflict do nothing")
                    .params(openid, unionId)
                    .update();
        }
    }

    boolean isEmpty() {
        return !jdbc.exists("select from wechat_follower");
    }
}
