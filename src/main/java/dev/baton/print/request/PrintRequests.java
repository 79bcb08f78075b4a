package dev.baton.print.request;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.baton.core.Caller;
import dev.baton.core.Code;
import dev.baton.core.Id;
import dev.baton.core.OrderNo;
import dev.baton.core.Refusal;
import dev.baton.core.TypedInput;
import dev.baton.order.Order;
import dev.baton.order.OrderMessage;
import dev.baton.order.OrderTable;
import dev.baton.parties.merchant.Merchants;
import dev.baton.parties.merchant.Printer;
import dev.baton.parties.merchant.Printers;
import dev.baton.platform.idempotency.RequestKey;
import dev.baton.platform.idempotency.RequestKeys;
import dev.baton.platform.support.Secrets;
import dev.baton.print.PrintAnswer;
import dev.baton.print.PrintQueue;
import dev.baton.print.PrintTask;
import dev.baton.print.PrintTaskTable;
import dev.baton.print.TicketTable;
import dev.baton.print.paper.Item;
import dev.baton.print.paper.Layout;
import dev.baton.print.paper.Ticket;
import io.swagger.v3.oas.annotations.media.Schema;
import jakarta.validation.Valid;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;

/** Handles requests to print or reprint a ticket. Each commits together with its request key. */
@Service
public class PrintRequests {

    @Schema(example = """
            {"orderNo": "POS-0042", "printerId": "kitchen",
             "ticket": {"title": "二食堂面馆", "items": [{"name": "牛肉面", "quantity": 2, "priceFen": 1200}], "note": "不要香菜"}}""")
    public record NewPrintTask(
            @NotNull @Size(min = 1, max = 64) String orderNo,
            @NotNull Id printerId,

            @Schema(allowableValues = "ORIGINAL") @Nullable @Size(max = 64) String purpose,

            @Schema(description = "For an order of the merchant's own") @Nullable @Valid OwnTicket ticket) {

        public NewPrintTask {
            purpose = purpose == null || TypedInput.same(purpose, "ORIGINAL") ? null : purpose;
        }
    }

    public record OwnTicket(
            @NotNull @Size(min = 1, max = 64) String title,

            @NotNull @Size(min = 1, max = Item.MAX_ON_A_TICKET) List<@NotNull @Valid Item> items,

            @Nullable @Size(max = OrderMessage.MAX_TEXT) String note) {}

    @Schema(example = """
            {"reason": "小票被汤打湿了"}""")
    public record NewReprint(
            @NotNull @Size(min = 1, max = OrderMessage.MAX_TEXT) String reason,

            @Schema(description = "Another of the merchant's printers") @Nullable Id printerId) {}

    public record OrderTicket(@JsonUnwrapped PrintTask task, boolean mayReprint) {}

    private final RequestKeys keys;
    private final OrderTable orders;
    private final Merchants merchants;
    private final Printers printers;
    private final TicketTable tickets;
    private final PrintTaskTable tasks;
    private final PrintQueue queue;
    private final Reprints reprints;

    PrintRequests(
            RequestKeys keys,
            OrderTable orders,
            Merchants merchants,
            Printers printers,
            TicketTable tickets,
            PrintTaskTable tasks,
            PrintQueue queue,
            Reprints reprints) {
        this.keys = keys;
        this.orders = orders;
        this.merchants = merchants;
        this.printers = printers;
        this.tickets = tickets;
        this.tasks = tasks;
        this.queue = queue;
        this.reprints = reprints;
    }

    public PrintAnswer register(RequestKey key, NewPrintTask request) {
        Caller merchant = key.caller();
        return once(key, request, () -> {
            if (request.purpose() != null) {
                throw Code.PURPOSE_NOT_ALLOWED.because(
                        "登记的用途只能是 ORIGINAL；补打请走 reprints",
                        "Only an ORIGINAL can be registered; a reprint has its own route");
            }
            Printer printer = printers.get(merchant.subject(), request.printerId());
            Optional<Order> inBaton =
                    OrderNo.parse(request.orderNo()).flatMap(orders::find).filter(order -> order.concerns(merchant));
            long ticketId = request.ticket() == null
                    ? ticketOf(
                            inBaton.flatMap(order -> orders.lock(order.no())).orElseThrow(OrderTable::notFound),
                            printer)
                    : ownTicket(merchant, request.orderNo(), request.ticket(), inBaton.isPresent());
            return queue.original(ticketId, printer, Layout.Kind.ORDER, merchant);
        });
    }

    public PrintAnswer reprint(RequestKey key, Id taskId, NewReprint request) {
        Caller caller = key.caller();
        return once(key, request, () -> {
            PrintTask task = tasks.lock(tasks.getFor(caller, taskId).taskId());
            if (!mayReprintAny(caller) && !isOwedAReprint(task)) {
                throw Code.FORBIDDEN.because(
                        "您只能为确定未打印的小票补打一次；请联系调度员",
                        "You may only replace a ticket that was not printed, once; ask a dispatcher");
            }
            return PrintAnswer.of(
                    reprints.order(
                            task, requireNonNullElse(request.printerId(), task.printerId()), caller, request.reason()),
                    false);
        });
    }

    private boolean mayReprintAny(Caller caller) {
        return caller.role().isStaff() || merchants.get(caller.subject()).mayReprint();
    }

    private boolean isOwedAReprint(PrintTask task) {
        return task.status() == PrintTask.Status.NOT_PRINTED
                && tasks.reprintOf(task).isEmpty();
    }

    /** Gives each of these orders' latest ticket on each printer, as their merchant sees it. */
    public Function<Order, List<OrderTicket>> ticketsOf(List<Order> orders, Caller merchant) {
        Map<String, Map<Id, PrintTask>> latest = tasks
                .of(orders.stream().map(Order::no).toList())
                .stream()
                .filter(task -> task.kind() == Layout.Kind.ORDER)
                .collect(Collectors.groupingBy(
                        PrintTask::orderNo,
                        Collectors.toMap(
                                PrintTask::printerId, task -> task, (earlier, later) -> later, LinkedHashMap::new)));
        boolean any = !latest.isEmpty() && mayReprintAny(merchant);
        return order -> latest.getOrDefault(order.no().value(), Map.of()).values().stream()
                .map(task -> new OrderTicket(task, !order.status().isCalledOff() && (any || isOwedAReprint(task))))
                .toList();
    }

    /**
     * While one test waits for the printer, another is its duplicate, so that a dead printer does not wake to a pile of
     * them.
     */
    public PrintAnswer test(RequestKey key, Id merchantId, Id printerId) {
        return once(key, List.of(merchantId, printerId), () -> {
            Printer printer = printers.lock(merchantId, printerId);
            if (!printer.enabled()) {
                throw Refusal.invalid("printerId", "须为已启用的打印机", "must be a printer that is enabled");
            }
            return tasks.unsentTestOf(printer)
                    .map(waiting -> PrintAnswer.of(waiting, true))
                    .orElseGet(() -> {
                        long ticketId = tickets.putOwn(
                                        merchantId,
                                        "TEST-"
                                                + Secrets.newPassword()
                                                        .substring(0, 12)
                                                        .toUpperCase(Locale.ROOT),
                                        Ticket.plain("测试 TEST", List.of(), null))
                                .orElseThrow();
                        return queue.original(ticketId, printer, Layout.Kind.TEST, key.caller());
                    });
        });
    }

    private PrintAnswer once(RequestKey key, Object request, Supplier<PrintAnswer> work) {
        return keys.once(
                key,
                request,
                "",
                () -> {
                    PrintAnswer answer = work.get();
                    keys.rebind(key, answer.task().taskId());
                    return answer;
                },
                earlier -> PrintAnswer.of(tasks.get(earlier), true));
    }

    private long ticketOf(Order order, Printer printer) {

        return tickets.idOf(order.no())
                .filter(ticket -> !order.status().isCalledOff()
                        || tasks.original(ticket, printer.id(), Layout.Kind.ORDER)
                                .isPresent())
                .orElseThrow(() -> PrintQueue.noTicket(order));
    }

    private long ownTicket(Caller merchant, String orderNo, OwnTicket own, boolean isBatonsNumber) {
        var ticket = Ticket.plain(own.title(), own.items(), own.note());
        return (isBatonsNumber
                        ? Optional.<Long>empty()
                        : tickets.putOwn(merchant.subject(), TypedInput.tidy(orderNo), ticket))
                .orElseThrow(() -> Code.REQUEST_CONFLICT.because(
                        "该订单号已有另一张小票", "A different ticket is already registered under this order number"));
    }
}
