package dev.baton.desk.order;

import dev.baton.core.Bilingual;
import dev.baton.order.OrderKind;
import dev.baton.order.OrderStatus;
import dev.baton.platform.spreadsheet.XlsxDownload.Column;
import dev.baton.platform.support.BusinessZone;
import java.util.List;

/** The columns of the orders export, with names and words where the API has ids and codes. */
public final class OrderSheet {
    private OrderSheet() {}

    public static List<Column<OrderSearch.Found>> columns(BusinessZone zone) {
        return List.of(
                new Column<>("订单号", "Order", 24, OrderSearch.Found::orderNo),
                new Column<>("下单时间", "Placed", 20, order -> zone.local(order.createdAt())),
                new Column<>(
                        "类型",
                        "Kind",
                        10,
                        order -> order.kind() == OrderKind.RIDE
                                ? new Bilingual("代驾", "Ride")
                                : new Bilingual("跑腿", "Errand")),
                new Column<>("状态", "Status", 16, order -> titleOf(order.status())),
                new Column<>("金额（元）", "Amount (yuan)", 14, OrderSearch.Found::amountFen),
                new Column<>("顾客", "Customer", 16, order -> order.particulars().recipientName()),
                new Column<>("电话", "Phone", 14, OrderSearch.Found::phone),
                new Column<>("校区", "Campus", 12, order -> order.particulars().campusName()),
                new Column<>("地点", "Place", 20, OrderSearch.Found::place),
                new Column<>("接单人编号", "Courier", 12, OrderSearch.Found::courierId),
                new Column<>("接单人", "Courier's name", 14, OrderSearch.Found::courierName),
                new Column<>("商家", "Merchant", 12, OrderSearch.Found::merchantName),
                new Column<>("备注", "Note", 40, OrderSearch.Found::note),
                new Column<>(
                        "配送费（元）", "Fee (yuan)", 14, order -> order.amounts().fee()),
                new Column<>("小费（元）", "Tip (yuan)", 14, order -> order.amounts().tip()),
                new Column<>(
                        "货款（元）", "Goods (yuan)", 14, order -> order.amounts().goods()),
                new Column<>(
                        "退款（元）", "Refund (yuan)", 14, order -> order.amounts().refund()),
                new Column<>(
                        "佣金（元）",
                        "Commission (yuan)",
                        14,
                        order -> order.amounts().commission()),
                new Column<>(
                        "接单收入（元）",
                        "Earning (yuan)",
                        14,
                        order -> order.amounts().earning()),
                new Column<>(
                        "结束时间",
                        "Ended",
                        20,
                        order -> order.particulars().endedAt() == null
                                ? null
                                : zone.local(order.particulars().endedAt())),
                new Column<>(
                        "由谁结束",
                        "Ended by",
                        12,
                        order -> order.particulars().endedBy() == null
                                ? null
                                : titleOf(order.particulars().endedBy())),
                new Column<>(
                        "结束原因", "Why it ended", 30, order -> order.particulars().endReason()));
    }

    private static Bilingual titleOf(OrderStatus status) {
        return switch (status) {
            case CREATED -> new Bilingual("待支付", "Unpaid");
            case PAID -> new Bilingual("待接单", "In the pool");
            case ACCEPTED -> new Bilingual("待取件", "Accepted");
            case PICKED -> new Bilingual("配送中", "Picked up");
            case DELIVERED -> new Bilingual("已送达", "Delivered");
            case BOOKED -> new Bilingual("已预约", "Booked");
            case DISPATCHING -> new Bilingual("找司机", "Dispatching");
            case AWAIT_CAR -> new Bilingual("司机赶来", "Driver coming");
            case IN_SERVICE -> new Bilingual("行程中", "Under way");
            case IN_REVIEW -> new Bilingual("核对中", "In review");
            case AWAIT_PAYMENT -> new Bilingual("待付车费", "Fare due");
            case COMPLETED -> new Bilingual("已完成", "Completed");
            case CANCELLED -> new Bilingual("已取消", "Cancelled");
            case FAILED -> new Bilingual("已终止", "Failed");
        };
    }

    private static Bilingual titleOf(String role) {
        return switch (role) {
            case "CUSTOMER" -> new Bilingual("顾客", "Customer");
            case "COURIER" -> new Bilingual("接单人", "Courier");
            case "MERCHANT" -> new Bilingual("商家", "Merchant");
            case "DISPATCHER" -> new Bilingual("调度员", "Dispatcher");
            case "ADMIN" -> new Bilingual("管理员", "Admin");
            default -> new Bilingual("系统", "Baton");
        };
    }
}
