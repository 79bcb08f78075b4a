package dev.baton.notification.feed;

import dev.baton.core.EventNames;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Every type of notice, for the OpenAPI document. */
public final class NoticeTypes {
    /** These always have an {@code orderNo}. */
    public static final List<String> ABOUT_AN_ORDER = Stream.of(
                    EventNames.of("errand", """
            paid merchant_accepted ready untaken assigned accepted released picked goods_cheaper over_budget cancel_asked
            cancel_declined unreachable parcel_elsewhere rescheduled corrected resumed delivered completed cancelled failed
            forgiven rated item_refunded"""),
                    EventNames.of("ride", """
            dispatched untaken assigned accepted released arrived started in_review reviewed finished fare_adjusted reminded
            resumed completed cancelled failed forgiven rated"""),
                    EventNames.of("grab", "offered won lost"),
                    EventNames.of("charge", "due paid"),
                    EventNames.of("complaint", "opened upheld dismissed"),
                    EventNames.of("refund", "succeeded"),
                    EventNames.of("print", "unknown not_printed"),
                    EventNames.of("wallet", "liability compensation share cancel_fee top_up"))
            .flatMap(List::stream)
            .toList();

    public static final List<String> OTHERS = List.of(
            "printer.down",
            "printer.back",
            "wallet.adjustment",
            "withdrawal.confirm",
            "withdrawal.succeeded",
            "withdrawal.failed",
            "task.referred",
            "application.approved",
            "application.rejected",
            "custom");

    private NoticeTypes() {}

    static boolean include(String type, @Nullable String orderNo) {
        return OTHERS.contains(type) || (orderNo != null && ABOUT_AN_ORDER.contains(type));
    }
}
