package dev.baton.wechat.miniprogram;

import static java.util.Objects.requireNonNullElse;

import dev.baton.core.Caller;
import dev.baton.core.Code;
import dev.baton.core.Id;
import dev.baton.core.Refusal;
import dev.baton.core.Role;
import dev.baton.parties.access.Tokens;
import dev.baton.parties.courier.Couriers;
import dev.baton.parties.merchant.Merchants;
import dev.baton.platform.outbox.RetryLater;
import dev.baton.platform.support.Fields;
import dev.baton.wechat.WechatOutage;
import io.swagger.v3.oas.annotations.media.Schema;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;

/**
 * Exchanges the login code of a mini-program or of the official account for a session. A customer's subject is their
 * first openid.
 */
@Service
public class Logins {
    private static final List<Role> ROLES = List.of(Role.CUSTOMER, Role.COURIER, Role.MERCHANT);

    @Schema(
            example =
                    "{\"role\": \"COURIER\", \"code\": \"from wx.login\", \"phoneCode\": \"from getRealtimePhoneNumber\"}")
    public record Login(
            @NotNull Role role,
            @NotNull @Size(min = 1, max = 256) String code,
            @Nullable @Size(min = 1, max = 256) String phoneCode,

            @Schema(description = "The official account for its OAuth code, or a mini-program other than the first")
            @Nullable @Size(min = 1, max = 64) String appId) {
        @Override
        public String toString() {
            return "Login[" + role + "]";
        }
    }

    private final MiniProgram miniProgram;
    private final WechatLinks links;
    private final Couriers couriers;
    private final Merchants merchants;
    private final Tokens tokens;
    private final MiniProgramAccount account;

    Logins(
            MiniProgram miniProgram,
            WechatLinks links,
            Couriers couriers,
            Merchants merchants,
            Tokens tokens,
            MiniProgramAccount account) {
        this.miniProgram = miniProgram;
        this.links = links;
        this.couriers = couriers;
        this.merchants = merchants;
        this.tokens = tokens;
        this.account = account;
    }

    public Tokens.Session signIn(Login login) {
        if (!ROLES.contains(login.role())) {
            throw Refusal.invalid(
                    "role", Fields.oneOf(ROLES.stream().map(Role::name).toList()));
        }
        if (login.appId() != null && !account.isOurs(login.appId()) && !account.isOfficial(login.appId())) {
            throw Refusal.invalid("appId", "不是已配置的小程序或公众号", "is not a configured mini-program or the official account");
        }
        try {
            WechatLinks.User user =
                    miniProgram.userOf(requireNonNullElse(login.appId(), account.appId()), login.code());
            Caller person = links.find(login.role(), user.openid())
                    .or(() -> links.findInOtherApps(login.role(), user))
                    .or(() -> links.link(identify(login, user), user))
                    .orElseThrow(() -> Code.FORBIDDEN.because(
                            "该手机号已绑定另一个微信，请联系管理员解绑",
                            "This phone is linked to another WeChat user; ask an admin to unlink it"));
            if (user.unionId() != null) {
                links.refresh(user);
            }
            return tokens.openSession(person);
        } catch (RetryLater noAnswer) {
            throw WechatOutage.refusal(noAnswer);
        }
    }

    private Caller identify(Login login, WechatLinks.User user) {
        if (login.role() == Role.CUSTOMER) {
            return Caller.customer(new Id(user.openid()));
        }
        if (account.isOfficial(user.appId())) {
            throw Code.FORBIDDEN.because(
                    "请先在小程序中登录一次，或请管理员发一个登录链接", "Sign in once in the mini-program, or ask an admin for a sign-in link");
        }
        if (login.phoneCode() == null) {
            throw Refusal.invalid("phoneCode", "首次登录时必须填写", "is required at the first login");
        }
        boolean courier = login.role() == Role.COURIER;
        List<Id> known = miniProgram
                .phoneOf(login.phoneCode(), user)
                .map(phone -> courier ? couriers.withPhone(phone) : merchants.withPhone(phone))
                .orElse(List.of());
        if (known.isEmpty()) {
            throw (courier ? Code.COURIER_UNKNOWN : Code.FORBIDDEN)
                    .because("该手机号未登记，请联系管理员", "This phone is not registered; ask an admin");
        }
        if (known.size() > 1) {
            throw Code.FORBIDDEN.because(
                    "该手机号登记在多人名下，请联系管理员", "This phone is registered for several people; ask an admin");
        }
        return new Caller(known.get(0), login.role());
    }
}
