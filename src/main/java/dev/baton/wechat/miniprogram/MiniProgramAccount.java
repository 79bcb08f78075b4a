package dev.baton.wechat.miniprogram;

import dev.baton.platform.support.Fields;
import dev.baton.wechat.SettingsCheck;
import java.net.URI;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;
import org.springframework.util.StringUtils;

/** The settings of the operator's mini-program. A subscribe message is sent only if its template is configured. */
@ConfigurationProperties("baton.wechat")
public record MiniProgramAccount(
        @DefaultValue("") String appId,
        @DefaultValue("") String appSecret,
        @DefaultValue("https://api.weixin.qq.com") URI url,
        @Nullable Template driverFound,
        @Nullable Template parcelDelivered,
        @Nullable Template orderPaid) {

    /**
     * Each {@code ...Field} is the template's name for that value, such as {@code thing2}, or null if the template has
     * no such field.
     */
    record Template(
            String id,
            @Nullable String page,
            @Nullable String orderNoField,
            @Nullable String newsField,
            @Nullable String timeField) {}

    boolean isSet() {
        return !(appId + appSecret).isBlank() || driverFound != null || parcelDelivered != null || orderPaid != null;
    }

    public void check(SettingsCheck list) {
        list.require(
                "app-id",
                appId.matches("wx[0-9a-zA-Z]+"),
                "须为 wx 开头的 AppID",
                "must be the AppID, which begins with wx");
        list.require("app-secret", !appSecret.isBlank(), Fields.REQUIRED);
        list.require("driver-found.id", driverFound == null || StringUtils.hasText(driverFound.id()), Fields.REQUIRED);
        list.require(
                "parcel-delivered.id",
                parcelDelivered == null || StringUtils.hasText(parcelDelivered.id()),
                Fields.REQUIRED);
        list.require("order-paid.id", orderPaid == null || StringUtils.hasText(orderPaid.id()), Fields.REQUIRED);
    }

    @Override
    public String toString() {
        return "MiniProgramAccount[" + appId + "]";
    }
}
