package dev.baton.wechat.miniprogram;

import dev.baton.wechat.miniprogram.MiniProgramAccount.Template;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** What Baton tells someone whose app is closed. {@code phrase} is for a field that holds five Chinese characters. */
enum News {
    DRIVER_FOUND("已有司机接单，正在赶来", "司机已接单"),
    PARCEL_DELIVERED("您的订单已送达", "已送达"),
    ORDER_PAID("您有新的外卖订单", "有新订单"),
    POOL_ORDERS("订单池里有新订单，快来接单", "有单可接");

    final String text;
    final String phrase;

    News(String text, String phrase) {
        this.text = text;
        this.phrase = phrase;
    }

    String setting() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    @Nullable Template subscribeTemplate(MiniProgramAccount account) {
        return switch (this) {
            case DRIVER_FOUND -> account.driverFound();
            case PARCEL_DELIVERED -> account.parcelDelivered();
            case ORDER_PAID -> account.orderPaid();
            case POOL_ORDERS -> account.poolOrders();
        };
    }

    @Nullable Template officialTemplate(MiniProgramAccount account) {
        MiniProgramAccount.OfficialAccount official = account.officialAccount();
        return official == null
                ? null
                : switch (this) {
                    case DRIVER_FOUND -> official.driverFound();
                    case PARCEL_DELIVERED -> official.parcelDelivered();
                    case ORDER_PAID -> official.orderPaid();
                    case POOL_ORDERS -> official.poolOrders();
                };
    }

    boolean isConfigured(MiniProgramAccount account) {
        return subscribeTemplate(account) != null || officialTemplate(account) != null;
    }
}
