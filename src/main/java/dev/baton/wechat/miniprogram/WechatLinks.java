package dev.baton.wechat.miniprogram;

import dev.baton.core.Caller;
import dev.baton.core.Role;
import dev.baton.platform.database.Jdbc;
import dev.baton.platform.database.Rows;
import java.util.Optional;
import org.springframework.stereotype.Repository;

/** Which WeChat user each person is. A link is made once, and only an admin undoes it. */
@Repository
public class WechatLinks {
    private final Jdbc jdbc;

    WechatLinks(Jdbc jdbc) {
        this.jdbc = jdbc;
    }

    Optional<Caller> find(Role role, String openid) {
        return jdbc.sql("select subject from wechat_link where role = ? and openid = ?")
                .params(role, openid)
                .query((row, n) -> new Caller(Rows.id(row, "subject"), role))
                .optional();
    }

    public Optional<String> openidOf(Caller person) {
        return jdbc.sql("select openid from wechat_link where role = ? and subject = ?")
                .params(person.role(), person.subject())
                .query(String.class)
                .optional();
    }

    /** Whom this WeChat user is from now on. Empty where the person is another user already. */
    Optional<Caller> link(Caller person, String openid) {
        jdbc.sql("insert into wechat_link (role, openid, subject) values (?, ?, ?) on conflict do nothing")
                .params(person.role(), openid, person.subject())
                .update();
        return find(person.role(), openid);
    }

    public void undo(Caller person) {
        jdbc.sql("delete from wechat_link where role = ? and subject = ?")
                .params(person.role(), person.subject())
                .update();
    }
}
