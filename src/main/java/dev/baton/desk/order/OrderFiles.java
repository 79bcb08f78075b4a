package dev.baton.desk.order;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.baton.core.Caller;
import dev.baton.core.Fen;
import dev.baton.core.OrderNo;
import dev.baton.desk.matter.OpenMatters;
import dev.baton.money.complaint.Complaint;
import dev.baton.money.complaint.ComplaintTable;
import dev.baton.money.payment.charge.Charge;
import dev.baton.money.payment.charge.Waivers;
import dev.baton.money.payment.refund.Refund;
import dev.baton.money.settlement.Funds;
import dev.baton.money.settlement.FundsReader;
import dev.baton.money.settlement.OrderMoney;
import dev.baton.order.Order;
import dev.baton.order.OrderKind;
import dev.baton.order.OrderTable;
import dev.baton.order.photo.Photos;
import dev.baton.print.PrintTask;
import dev.baton.print.PrintTaskTable;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.List;
import org.springframework.stereotype.Service;

/** Collects everything known about one order, for a dispatcher who is on the phone with the customer. */
@Service
public class OrderFiles {

    public record OrderFile(
            OrderNo orderNo,
            OrderKind kind,
            Fen refundableFen,

            @Schema(description = "What the customer owes on it, and staff can forgive")
            Fen owedFen,

            @Schema(description = "What its merchant has not got of its goods")
            Fen unpaidGoodsFen,

            @Schema(
                    description =
                            "Send it with a message, a refund or a waiver, which is then refused if the order has changed since")
            int version,

            List<OpenMatters.Matter> matters,
            List<PrintTask> tickets,
            List<Refund> refunds,

            OrderMoney.Shares shares,
            List<Charge> charges,
            List<Complaint> complaints,
            List<Photos.Photo> photos,
            @JsonUnwrapped OrderTimelines.Timeline timeline,

            @JsonUnwrapped OrderParties.Parties parties) {}

    private final OrderTable orders;
    private final OpenMatters attention;
    private final PrintTaskTable prints;
    private final FundsReader fundsReader;
    private final OrderMoney money;
    private final Waivers waivers;
    private final ComplaintTable complaints;
    private final Photos photos;
    private final OrderTimelines timelines;
    private final OrderParties parties;

    OrderFiles(
            OrderTable orders,
            OpenMatters attention,
            PrintTaskTable prints,
            FundsReader fundsReader,
            OrderMoney money,
            Waivers waivers,
            ComplaintTable complaints,
            Photos photos,
            OrderTimelines timelines,
            OrderParties parties) {
        this.orders = orders;
        this.attention = attention;
        this.prints = prints;
        this.fundsReader = fundsReader;
        this.money = money;
        this.waivers = waivers;
        this.complaints = complaints;
        this.photos = photos;
        this.timelines = timelines;
        this.parties = parties;
    }

    public OrderFile of(OrderNo asked, Caller staff) {
        Order order = orders.get(asked);
        Funds funds = fundsReader.of(order);
        OrderMoney.Money paid = money.of(order, staff);
        return new OrderFile(
                order.no(),
                order.kind(),
                funds.refundable(),
                waivers.owedOn(order),
                order.merchantId() == null ? Fen.ZERO : funds.unpaidGoods(),
                order.eventCount(),
                attention.about(order.no()),
                prints.of(order.no()),
                paid.refunds(),
                requireNonNull(paid.shares()),
                paid.charges(),
                complaints.of(order.no()),
                photos.of(order.no()),
                timelines.of(order),
                parties.of(funds));
    }
}
