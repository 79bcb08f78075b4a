package dev.baton.wechat.miniprogram;

import dev.baton.core.Caller;
import dev.baton.core.Role;
import dev.baton.platform.database.Jdbc;
import dev.baton.platform.database.Rows;
import java.util.Optional;
import org.springframework.stereotype.Repository;

/** Links each person to their WeChat user (openid). A link is made once, and only an admin can remove it. */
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

    /**
     * Returns the person to whom this openid is now linked, or empty if {@code person} is already linked to another
     * openid.
     */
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
