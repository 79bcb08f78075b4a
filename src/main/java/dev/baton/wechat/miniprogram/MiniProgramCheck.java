package dev.baton.wechat.miniprogram;

import dev.baton.platform.outbox.RetryLater;
import dev.baton.platform.support.GoLiveCheck;
import dev.baton.print.paper.Item;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Asks WeChat about each app, and shows what it last said about each template. */
@Component
record MiniProgramCheck(
        MiniProgramAccount account, ShippingCalls shipping, TemplateMessages messages, Followers followers)
        implements GoLiveCheck {

    @Override
    public Stream<Item> items() {
        if (!account.isSet()) {
            return Stream.empty();
        }
        Stream<Item> templates = Stream.of(News.values())
                .flatMap(news -> Stream.concat(
                        template(news.setting(), news.subscribeTemplate(account)),
                        template("official-account." + news.setting(), news.officialTemplate(account))));
        Stream<Item> official = Stream.ofNullable(account.officialAccount()).map(set -> official(set.appId()));
        return Stream.of(account.apps().stream().map(app -> app(app.appId())), templates, official)
                .flatMap(items -> items);
    }

    private Item official(String appId) {
        return followers
                .troubleWith(appId)
                .map(remark -> Item.of(
                        "WECHAT_FOLLOWERS",
                        appId,
                        false,
                        "服务号 %s：请核对 AppSecret 和 IP 白名单。上次尝试：%s",
                        "Official account %s: check its secret and its IP allow list. The last try: %s",
                        appId,
                        remark))
                .orElseGet(
                        () -> Item.of(
                                "WECHAT_FOLLOWERS",
                                appId,
                                !followers.isEmpty(),
                                "把服务号和小程序绑定到同一个开放平台账号，并关注服务号（10 分钟内生效）",
                                "Bind the official account and the mini-programs to one Open Platform account, and follow it (this takes up to 10 minutes)"));
    }

    private Item app(String appId) {
        try {
            return Item.of(
                    "WECHAT_SHIPPING",
                    appId,
                    !shipping.isManaged(appId) || shipping.isAuthorised(appId),
                    "小程序 %s：如已纳入发货信息管理，须在商户平台完成授权",
                    "Mini-program %s: if it is under trade management, authorise that in the merchant console",
                    appId);
        } catch (RetryLater noAnswer) {
            return Item.of(
                    "WECHAT_APP",
                    appId,
                    false,
                    "小程序 %s：请核对 AppSecret 和 IP 白名单。上次尝试：%s",
                    "Mini-program %s: check its secret and its IP allow list. The last try: %s",
                    appId,
                    noAnswer.remark());
        }
    }

    private Stream<Item> template(String setting, MiniProgramAccount.@Nullable Template template) {
        return Stream.ofNullable(template)
                .map(set -> messages.refusalOf(set)
                        .map(remark -> Item.of(
                                "WECHAT_TEMPLATE",
                                setting,
                                false,
                                "请核对模板 baton.wechat.%s。微信拒绝了上一条消息：%s",
                                "Check the template baton.wechat.%s. WeChat refused its last message: %s",
                                setting,
                                remark))
                        .orElseGet(() -> Item.of(
                                "WECHAT_TEMPLATE",
                                setting,
                                true,
                                "模板 baton.wechat.%s 的消息未被拒绝",
                                "WeChat has refused no message on the template baton.wechat.%s",
                                setting)));
    }
}
