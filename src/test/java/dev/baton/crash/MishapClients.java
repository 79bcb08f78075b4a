package dev.baton.crash;

import static dev.baton.sample.client.Client.json;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.baton.sample.client.Client;
import dev.baton.sample.client.Location;
import dev.baton.sample.client.Operator;
import dev.baton.sample.client.Shop;
import dev.baton.sample.client.StandInPrinter;
import dev.baton.support.StandInMiniProgram;
import dev.baton.support.StandInWechatPay;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Takes the orders that leave the good path. */
final class MishapClients extends StoryClients {
    private static final long GOODS = CrashClients.GOODS;
    private static final long LARGE_TIP = 25_000;

    final List<String> paidByWechat = new ArrayList<>();
    final StandInPrinter printer = new StandInPrinter();

    private final Client payer;
    private final Client lateRider;
    private final Client driver;
    private final Shop shop;

    MishapClients(int number, Operator operator, Network network, ClientsBooks books) {
        super("m" + number, operator, network, books);
        operator.openCampus(name + "-hurried", name + "-hurried");

        admin.put("/campuses/" + name + "-hurried", json("holdEarningsSeconds", 86_400, "pickUpWithinSeconds", 1))
                .ok();

        payer = StandInMiniProgram.signInToTheManagedApp(admin.baton(), "CUSTOMER", "payer-" + name, null)
                .client();

        lateRider = operator.hireRider(name + "-late", name + "-hurried");
        driver = operator.hireDriver(name + "-driver");
        shop = Shop.open(operator, name)
                .change("acceptWithinSeconds", 3600, "commissionBps", 1000)
                .install("p", printer.settings().put("cancelSlips", true));
    }

    @Override
    List<Map.Entry<String, Runnable>> stories() {
        return List.of(
                Map.entry("tips", this::tip),
                Map.entry("complaints", this::complaint),
                Map.entry("late scans", this::lateScan),
                Map.entry("fare reviews", this::fareReview),
                Map.entry("accepted meals", this::acceptedMeal),
                Map.entry("cancelled meals", this::cancelledMeal),
                Map.entry("WeChat payments", this::wechatPayment),
                Map.entry("own steps", this::ownStep));
    }

    private void tip() {
        paid(customer, Operator.errand(name), Operator.FEE).ifPresent(order -> {
            String chargeNo = take(
                            order,
                            "CHARGE",
                            customer,
                            "/orders/" + order.no + "/charges",
                            json("kind", "TIP", "amountFen", 200))
                    .text("chargeNo");
            order.note(
                    "CHARGE_PAID",
                    network.callBack(
                                    "payment.succeeded",
                                    json(
                                            "orderNo",
                                            order.no,
                                            "chargeNo",
                                            chargeNo,
                                            "transactionId",
                                            "TX-" + chargeNo,
                                            "amountFen",
                                            200))
                            .ok());
            deliver(order, Operator.FEE + 200, Operator.EARNING + 200, 0);
        });
    }

    private void complaint() {
        paid(customer, Operator.errand(name), Operator.FEE).ifPresent(order -> {
            deliver(order, Operator.FEE, Operator.EARNING, 0);
            String complaintNo = take(
                            order, "COMPLAIN", customer, "/orders/" + order.no + "/complaints", json("kind", "DAMAGED"))
                    .text("complaintNo");
            decide(complaintNo, "UPHOLD", "refundFen", 100, "liable", "PLATFORM");
            books.divide(0, 100, 0, 0);
        });
    }

    private void lateScan() {
        paid(customer, Operator.errand(name + "-hurried"), Operator.FEE).ifPresent(order -> {
            Instant scannedAt = Instant.now();
            // Not repeated, since the order may be taken away before the repeat.
            network.postOnce(lateRider, order.route + "/messages", json("name", "ACCEPT"));
            becomes(() -> network.get(admin, order.route).text("status"), "PAID"::equals);
            send(
                    order,
                    lateRider,
                    json("name", "PICKUP", "pickupCode", "A-17", "parcelCount", 1, "occurredAt", scannedAt.toString()));
            Operator.RIDERS_MESSAGES.subList(2, 4).forEach(message -> send(order, lateRider, message));
            order.steps.addAll(List.of("ACCEPT", "RELEASE", "REASSIGN"));
            books.divide(Operator.FEE, 0, Operator.EARNING, 0);
        });
    }

    private void fareReview() {
        RecordedAnswers ride = place(customer, "/rides", new Location(120, 40).ride());
        send(ride, admin, json("name", "REASSIGN", "courierId", name + "-driver", "reason", "来电指定"));
        send(ride, driver, json("name", "START"));
        send(
                ride,
                driver,
                json(
                        "name",
                        "FINISH",
                        "distanceMeters",
                        Operator.TRIP_METERS,
                        "extrasFen",
                        CrashRunIT.REVIEW_EXTRAS_ABOVE_FEN + 1));
        decide(ride.no, "ADJUST", "extrasFen", 1000);
        assertThat(pay(ride, Operator.FARE + 1000)).isTrue();
        books.divide(Operator.FARE + 1000, 0, Operator.DRIVERS_SHARE + 1000, 0);
    }

    private void acceptedMeal() {
        meal().ifPresent(order -> deliver(order, Operator.FEE + GOODS, Operator.EARNING, GOODS - GOODS / 10));
    }

    private void cancelledMeal() {
        meal().ifPresent(order -> {
            becomes(
                    () -> network.get(admin, "/print-tasks?orderNo=" + order.no).text("items/0/status"),
                    status -> !status.equals("PENDING"));
            send(order, shop.client(), json("name", "CANCEL", "reason", "卖完了"));
            books.divide(Operator.FEE + GOODS, Operator.FEE + GOODS, 0, 0);
        });
    }

    private Optional<RecordedAnswers> meal() {
        ObjectNode body = Operator.errand(name).put("customerId", name);
        body.putArray("items").addAll(Shop.items());
        Optional<RecordedAnswers> order = paid(shop.client(), body, Operator.FEE + GOODS);
        order.ifPresent(meal -> send(meal, shop.client(), json("name", "MERCHANT_ACCEPT")));
        return order;
    }

    private void wechatPayment() {
        RecordedAnswers order = place(payer, "/errands", Operator.errand(name));
        network.postOnce(payer, "/orders/" + order.no + "/payments", json());
        StandInWechatPay.CLOUD
                .payIfOpen(order.no, Instant.now())
                .ifPresentOrElse(
                        trade -> {
                            order.note(
                                    "PAY",
                                    network.notifyOfWechat("TRANSACTION.SUCCESS", trade)
                                            .ok());
                            paidByWechat.add(trade.path("transaction_id").asText());
                            deliver(order, Operator.FEE, Operator.EARNING, 0);
                        },
                        () -> endings.put(order, "CANCELLED"));
    }

    /** The worked example: a dispatcher checks an order above 200 yuan. */
    private void ownStep() {
        paid(customer, Operator.errand(name).put("tipFen", LARGE_TIP), Operator.FEE + LARGE_TIP)
                .ifPresent(order -> {
                    order.note("DECIDE", decide(order.no, "APPROVE"));
                    deliver(order, Operator.FEE + LARGE_TIP, Operator.EARNING + LARGE_TIP, 0);
                });
    }

    @Override
    public void close() {
        printer.close();
    }
}
