package dev.baton.desk.golive;

import static dev.baton.sample.client.Client.json;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.baton.sample.client.Client;
import dev.baton.sample.client.Operator;
import dev.baton.sample.client.Reply;
import dev.baton.sample.client.UnexpectedAnswer;
import dev.baton.support.JarBaton;
import dev.baton.support.Pictures;
import dev.baton.support.StandInMiniProgram;
import dev.baton.support.StandInWechatPay;
import dev.baton.support.WechatWire;
import java.time.Instant;

/** The one real payment and withdrawal that the go-live list asks for, by whichever rider the admin has set up. */
record TrialOrder(JarBaton baton) {

    /** Returns the order's number. */
    String run() {
        Client admin = baton.operator().admin();
        JsonNode courier = admin.all("/couriers").stream()
                .filter(each -> each.path("approved").asBoolean()
                        && each.path("enabled").asBoolean()
                        && each.hasNonNull("campusId"))
                .findFirst()
                .orElseThrow(() -> new UnexpectedAnswer("请先开通校区并审核一位骑手 First open a campus and approve a rider"));
        Reply campus =
                admin.get("/campuses/" + courier.path("campusId").asText()).ok();
        String phone = courier.path("phone").asText();
        Client rider = StandInMiniProgram.signIn(baton.address, "COURIER", "o-" + phone, phone)
                .client();
        Client student = StandInMiniProgram.signIn(baton.address, "CUSTOMER", "first-student", null)
                .client();

        Reply order = student.post(
                        "/errands", Operator.errand(campus.text("id")).put("buildingId", campus.text("buildings/0/id")))
                .ok();
        String no = order.text("orderNo");
        student.post("/orders/" + no + "/payments", json()).ok();
        WechatWire.notify(baton.address, "TRANSACTION.SUCCESS", StandInWechatPay.CLOUD.pay(no, Instant.now()))
                .ok();
        deliver(order, rider, campus.text("deliveryProof").equals("PHOTO"));
        student.post("/errands/" + no + "/messages", json("name", "CONFIRM_RECEIPT"))
                .ok();
        withdraw(rider);
        return no;
    }

    private static void deliver(Reply order, Client rider, boolean withPhoto) {
        String no = order.text("orderNo");
        String messages = "/errands/" + no + "/messages";
        rider.put("/couriers/me/presence", json("online", true)).ok();
        Operator.RIDERS_MESSAGES
                .subList(0, 2)
                .forEach(message -> rider.post(messages, message).ok());
        ObjectNode delivery = json("name", "DELIVER", "buildingId", order.text("buildingId"));
        if (withPhoto) {
            delivery.put(
                    "photoId",
                    rider.upload("/orders/" + no + "/photos", Pictures.jpeg(400, 300))
                            .ok()
                            .text("photoId"));
        } else if (!order.text("receiptCode").isEmpty()) {
            delivery.put("receiptCode", order.text("receiptCode"));
        }
        rider.post(messages, delivery).ok();
    }

    private void withdraw(Client rider) {
        long available = rider.get("/wallet").ok().number("availableFen");
        if (available == 0) {
            throw new UnexpectedAnswer("已支付并送达，但收入冻结中，不能提现。请把冻结时长暂设为 0，再试一次\n"
                    + "Paid and delivered, but the earning is on hold. Set the hold to 0 for now, and try again");
        }
        String no =
                rider.post("/withdrawals", json("amountFen", available)).ok().text("withdrawalNo");
        await().until(() -> rider.get("/withdrawals/" + no).text("status"), "AWAITING_CONFIRMATION"::equals);
        WechatWire.notify(
                        baton.address,
                        "MCHTRANSFER.BILL.FINISHED",
                        StandInWechatPay.CLOUD.transfers.get(no).put("state", "SUCCESS"))
                .ok();
    }
}
