package dev.baton.support;

import static dev.baton.sample.client.Client.json;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.baton.sample.client.Client;
import dev.baton.sample.client.Reply;
import java.time.Duration;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.util.List;

/** An order of any kind, as tests drive it and read it back over HTTP. */
public class TestOrder {

    public final String no;

    protected final Town town;
    private final String route;

    public TestOrder(Town town, String route, String no) {
        this.town = town;
        this.route = route + "/" + no;
        this.no = no;
    }

    public Reply send(Town.Person sender, String name, Object... fields) {
        return sender.client().post(route + "/messages", json(fields).put("name", name));
    }

    public Reply pay() {
        return town.cashier.paid(no, "TX-" + no, view().number("amountFen"));
    }

    public Reply prepay(Town.Person payer) {
        return payer.client().post("/orders/" + no + "/payments", json());
    }

    /** Pays the trade that {@link #prepay} has begun, and has WeChat say so. */
    public Reply payByWechat(Instant at) {
        return WechatWire.notify(town.baton.address, "TRANSACTION.SUCCESS", StandInWechatPay.CLOUD.pay(no, at));
    }

    /** Begins a payment when an earlier trade has used the order's number. Returns the new trade's. */
    public String prepayAnew(Town.Person payer) {
        prepay(payer).ok();
        return town.baton
                .sql
                .sql("select trade_no from checkout where order_no = ? and open and not superseded")
                .param(no)
                .query(String.class)
                .single();
    }

    public Reply payByWechat(String tradeNo) {
        return WechatWire.notify(
                town.baton.address,
                "TRANSACTION.SUCCESS",
                StandInWechatPay.CLOUD.pay(tradeNo, TestBaton.CLOCK.instant()));
    }

    public Reply refund(Town.Person by, long fen, String liable) {
        return by.client().post("/orders/" + no + "/refunds", json("amountFen", fen, "reason", "破损", "liable", liable));
    }

    public Reply tip(long fen) {
        return town.customer.client().post("/orders/" + no + "/charges", json("kind", "TIP", "amountFen", fen));
    }

    /** Raises a tip and begins to pay it in WeChat. Returns its number, which is also the trade's. */
    public String prepayTip(Town.Person payer, long fen) {
        String chargeNo = payer.client()
                .post("/orders/" + no + "/charges", json("kind", "TIP", "amountFen", fen))
                .ok()
                .text("chargeNo");
        payer.client()
                .post("/orders/" + no + "/payments", json("chargeNo", chargeNo))
                .ok();
        return chargeNo;
    }

    /** Pays the latest charge through the cashier. */
    public Reply payCharge() {
        List<JsonNode> charges = money().list("charges");
        JsonNode charge = charges.get(charges.size() - 1);
        return town.cashier.paidCharge(
                no, charge.path("chargeNo").asText(), charge.path("amountFen").asLong());
    }

    /** Such as "TIP 200 DUE". */
    public List<String> charges() {
        return money().list("charges").stream()
                .map(charge -> charge.path("kind").asText() + " " + charge.path("amountFen") + " "
                        + charge.path("status").asText())
                .toList();
    }

    public Reply forgive() {
        return town.dispatcher.client().post("/orders/" + no + "/waivers", json("reason", "已核实"));
    }

    public Reply complain(Object... fields) {
        return town.customer
                .client()
                .post("/orders/" + no + "/complaints", json(fields).put("kind", "DAMAGED"));
    }

    /** The customer's, the courier's, the merchant's and the platform's. */
    public List<Integer> shares() {
        return money().body()
                .path("shares")
                .valueStream()
                .limit(4)
                .map(JsonNode::asInt)
                .toList();
    }

    public Reply addPhoto(Town.Person by, byte[] file) {
        return by.client().upload("/orders/" + no + "/photos", file);
    }

    public Reply view() {
        return viewAs(town.dispatcher).ok();
    }

    public Reply viewAs(Town.Person person) {
        return person.get(route);
    }

    public String status() {
        return view().text("status");
    }

    public Instant deadline() {
        return OffsetDateTime.parse(view().text("deadlineAt")).toInstant();
    }

    /** Lets this much time pass, and this order's deadlines with it. */
    public void after(Duration time) {
        TestBaton.CLOCK.advance(time);
        town.baton.runDueJobs(no);
    }

    public List<JsonNode> log() {
        return town.dispatcher.client().all("/orders/" + no + "/events");
    }

    public List<String> events() {
        return texts(log(), "type");
    }

    public List<String> refusals() {
        return texts(town.dispatcher.client().all("/orders/" + no + "/refusals"), "code");
    }

    public List<String> noticesTo(Town.Person person) {
        return texts(mine(person.client().all("/notifications")), "type");
    }

    public Reply money() {
        return town.dispatcher.get("/orders/" + no + "/money").ok();
    }

    /** Such as "300 PENDING". */
    public List<String> refunds() {
        return money().list("refunds").stream()
                .map(refund ->
                        refund.path("amountFen") + " " + refund.path("status").asText())
                .toList();
    }

    public Reply refundEnds(String how) {
        return town.cashier.report("refund." + how, json("refundNo", money().text("refunds/0/refundNo")));
    }

    /** Such as "EARNING 240". */
    public List<String> entriesOf(Town.Person courier) {
        return mine(courier.client().all("/wallet/entries")).stream()
                .map(entry -> entry.path("kind").asText() + " " + entry.path("amountFen"))
                .toList();
    }

    public List<JsonNode> tasks() {
        return mine(town.dispatcher.client().all("/desk/tasks"));
    }

    public List<String> taskKinds() {
        return texts(tasks(), "kind");
    }

    public String taskId() {
        assertThat(tasks()).hasSize(1);
        return tasks().get(0).path("taskId").asText();
    }

    public Reply decide(String outcome, Object... fields) {
        return decideAs(town.dispatcher.client(), outcome, fields);
    }

    public Reply decideAs(Client staff, String outcome, Object... fields) {
        return toTask(staff, "decisions", json(fields).put("outcome", outcome));
    }

    public Reply refer(String outcome, Object... fields) {
        return toTask(town.dispatcher.client(), "referrals", json(fields).put("outcome", outcome));
    }

    private Reply toTask(Client staff, String route, ObjectNode body) {
        return staff.post("/desk/tasks/" + taskId() + "/" + route, body.put("reason", "已电话核实"));
    }

    public Reply claim(Town.Person courier) {
        return courier.client().post("/pool/" + no + "/claims", json());
    }

    /** Waits for the result, such as "WON" or "LOST ALREADY_TAKEN". */
    public static String resultOf(Reply claim, Town.Person courier) {
        Reply decided = await().pollDelay(Duration.ZERO)
                .pollInterval(Duration.ofMillis(10))
                .atMost(Duration.ofSeconds(40))
                .until(
                        () -> courier.get("/claims/" + claim.ok().text("claimId"))
                                .ok(),
                        read -> !read.text("status").equals("PENDING"));
        return (decided.text("status") + " " + decided.text("code")).strip();
    }

    public void wonBy(Town.Person courier) {
        assertThat(resultOf(claim(courier), courier)).isEqualTo("WON");
    }

    /** Empty where it is not in their pool. */
    public String stageFor(Town.Person courier) {
        return String.join("", texts(mine(courier.client().all("/pool")), "stage"));
    }

    public boolean isInPoolOf(Town.Person courier) {
        return !mine(courier.client().all("/pool")).isEmpty();
    }

    /** What the books show for this order in one account. */
    public long standingIn(String account) {
        return town.baton
                .sql
                .sql("""
                        select coalesce(sum(case when to_account = :account then amount_fen else -amount_fen end), 0)
                        from ledger_entry where order_no = :no and :account in (from_account, to_account)""")
                .param("account", account)
                .param("no", no)
                .query(Long.class)
                .single();
    }

    protected List<JsonNode> mine(List<JsonNode> items) {
        return items.stream()
                .filter(item -> item.path("orderNo").asText().equals(no))
                .toList();
    }

    public static List<String> texts(List<JsonNode> items, String field) {
        return items.stream().map(item -> item.path(field).asText()).toList();
    }

    public Reply file() {
        return town.dispatcher.get("/desk/orders/" + no).ok();
    }

    public List<String> allowedTo(Town.Person person) {
        return viewAs(person).list("allowedMessages").stream()
                .map(JsonNode::asText)
                .toList();
    }
}
