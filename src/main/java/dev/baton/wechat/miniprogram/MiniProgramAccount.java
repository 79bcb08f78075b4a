package dev.baton.wechat.miniprogram;

import static java.util.Objects.requireNonNullElse;

import dev.baton.core.Role;
import dev.baton.platform.support.Fields;
import dev.baton.wechat.SettingsCheck;
import java.net.URI;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;
import org.springframework.util.StringUtils;

/**
 * The settings of the operator's mini-programs and official account. A message is sent only if its template is
 * configured.
 *
 * @param otherApps further mini-programs under the same merchant id, such as the riders'
 */
@ConfigurationProperties("baton.wechat")
public record MiniProgramAccount(
        @DefaultValue("") String appId,
        @DefaultValue("") String appSecret,
        @DefaultValue("https://api.weixin.qq.com") URI url,
        @DefaultValue List<App> otherApps,
        @Nullable Template driverFound,
        @Nullable Template parcelDelivered,
        @Nullable Template orderPaid,
        @Nullable Template poolOrders,
        @Nullable OfficialAccount officialAccount) {

    public record App(
            @DefaultValue("") String appId,
            @DefaultValue("") String appSecret) {
        void check(String prefix, SettingsCheck list) {
            list.require(
                    prefix + "app-id",
                    appId.matches("wx[0-9a-zA-Z]+"),
                    "须为 wx 开头的 AppID",
                    "must be the AppID, which begins with wx");
            list.require(prefix + "app-secret", !appSecret.isBlank(), Fields.REQUIRED);
        }

        @Override
        public String toString() {
            return appId;
        }
    }

    /**
     * Each {@code ...Field} is the template's name for that value, such as {@code thing2}, or null if the template has
     * no such field.
     *
     * @param appId the mini-program that a subscribe template belongs to, if that is not the first
     */
    record Template(
            String id,
            @Nullable String appId,
            @Nullable String page,
            @Nullable String orderNoField,
            @Nullable String newsField,
            @Nullable String timeField) {}

    /** Its messages need no consent each time, so a follower gets these instead of a subscribe message. */
    record OfficialAccount(
            @DefaultValue("") String appId,
            @DefaultValue("") String appSecret,
            @Nullable Template driverFound,
            @Nullable Template parcelDelivered,
            @Nullable Template orderPaid,
            @Nullable Template poolOrders) {
        App app() {
            return new App(appId, appSecret);
        }

        @Override
        public String toString() {
            return appId;
        }
    }

    public boolean isSet() {
        return !(appId + appSecret).isBlank()
                || !otherApps.isEmpty()
                || officialAccount != null
                || Stream.of(News.values()).anyMatch(news -> news.subscribeTemplate(this) != null);
    }

    /** The mini-programs. */
    public List<App> apps() {
        return Stream.concat(Stream.of(new App(appId, appSecret)), otherApps.stream())
                .toList();
    }

    public Optional<String> officialAppId() {
        return Optional.ofNullable(officialAccount).map(OfficialAccount::appId);
    }

    public boolean isOfficial(@Nullable String named) {
        return officialAppId().filter(official -> official.equals(named)).isPresent();
    }

    /** The ids of the first mini-program's subscribe templates that someone of this role can get. */
    public List<String> templatesFor(Role role) {
        return (role == Role.CUSTOMER
                        ? Stream.of(driverFound, parcelDelivered)
                        : Stream.ofNullable(role == Role.MERCHANT ? orderPaid : poolOrders))
                .filter(template -> template != null
                        && requireNonNullElse(template.appId(), appId).equals(appId))
                .map(Template::id)
                .toList();
    }

    /** Whether this is one of the mini-programs. */
    public boolean isOurs(@Nullable String named) {
        return apps().stream().anyMatch(app -> app.appId().equals(named));
    }

    /** A mini-program or the official account. */
    Optional<App> app(String named) {
        return Stream.concat(apps().stream(), Stream.ofNullable(officialAccount).map(OfficialAccount::app))
                .filter(app -> app.appId().equals(named))
                .findFirst();
    }

    public void check(SettingsCheck list) {
        new App(appId, appSecret).check("", list);
        IntStream.range(0, otherApps.size()).forEach(i -> otherApps.get(i).check("other-apps[" + i + "].", list));
        if (officialAccount != null) {
            officialAccount.app().check("official-account.", list);
        }
        for (News news : News.values()) {
            check(news.setting(), news.subscribeTemplate(this), list);
            check("official-account." + news.setting(), news.officialTemplate(this), list);
        }
    }

    private void check(String setting, @Nullable Template template, SettingsCheck list) {
        if (template != null) {
            list.require(setting + ".id", StringUtils.hasText(template.id()), Fields.REQUIRED);
            list.require(
                    setting + ".app-id",
                    template.appId() == null || isOurs(template.appId()),
                    "须为已配置的小程序之一",
                    "must be one of the configured mini-programs");
        }
    }

    @Override
    public String toString() {
        return "MiniProgramAccount[" + appId + "]";
    }
}
