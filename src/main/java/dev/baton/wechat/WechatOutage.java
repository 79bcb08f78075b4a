package dev.baton.wechat;

import dev.baton.core.Code;
import dev.baton.core.Refusal;
import dev.baton.platform.outbox.RetryLater;

/** Builds the refusal that a caller gets when WeChat gives no usable answer. */
public final class WechatOutage {
    private WechatOutage() {}

    public static Refusal refusal(RetryLater why) {
        return Code.UNAVAILABLE.because("微信未能处理请求：%s", "WeChat did not serve the request: %s", why.remark());
    }
}
