package dev.baton.wechat.pay;

import static dev.baton.sample.client.Client.json;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import dev.baton.core.Fen;
import dev.baton.money.bill.Bill;
import dev.baton.platform.support.Json;
import dev.baton.platform.support.Secrets;
import dev.baton.sample.client.Concurrently;
import dev.baton.sample.client.Reply;
import dev.baton.support.BatonTest;
import dev.baton.support.StandInWechatPay;
import dev.baton.support.TestBaton;
import dev.baton.support.TestErrand;
import dev.baton.support.TestOrder;
import dev.baton.support.Town;
import dev.baton.support.WechatWire;
import java.math.BigDecimal;
import java.nio.charset.Charset;
import java.time.Duration;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.util.Collections;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReconciliationTest extends BatonTest {
    private static final List<String> ALL =
            List.of(("交易时间,公众账号ID,商户号,特约商户号,设备号,微信订单号,商户订单号,用户标识,交易类型,交易状态,付款银行,货币种类,应结订单金额,代金券金额,"
                            + "微信退款单号,商户退款单号,退款金额,充值券退款金额,退款类型,退款状态,商品名称,商户数据包,手续费,费率,订单金额,申请退款金额,费率备注")
                    .split(","));
    private static final AtomicInteger DAYS = new AtomicInteger(5);

    private record Line(String orderNo, String refundNo, String yuan) {}

    private final StandInWechatPay wechat = StandInWechatPay.CLOUD;
    /** Each test has two days to itself. */
    private final LocalDate day = LocalDate.now(Bill.ZONE).minusDays(DAYS.addAndGet(2));

    private final Town.Person payer = town.wechatCustomer();

    private TestErrand paidAt(String time) {
        var order = new TestErrand(
                town,
                payer.client()
                        .post("/errands", town.errand().put("tipFen", 1690))
                        .ok()
                        .text("orderNo"));
        order.prepay(payer).ok();
        order.payByWechat(day.atTime(LocalTime.parse(time)).atZone(Bill.ZONE).toInstant())
                .ok();
        return order;
    }

    private static Line payment(String orderNo, String yuan) {
        return new Line(orderNo, null, yuan);
    }

    private static String bill(LocalDate of, List<String> columns, Line... lines) {
        var text = new StringBuilder(String.join(",", columns)).append("\r\n");
        for (Line line : lines) {
            boolean paid = line.refundNo() == null;
            Map<String, String> cells = Map.of(
                    "交易时间",
                    of + " 12:00:05",
                    "商户号",
                    WechatWire.MERCHANT,
                    "微信订单号",
                    "42-" + line.orderNo(),
                    "商户订单号",
                    line.orderNo(),
                    "交易状态",
                    paid ? "SUCCESS" : "REFUND",
                    "商户退款单号",
                    paid ? "0" : line.refundNo(),
                    "商品名称",
                    "面\\ \\\"大碗\\\"",
                    "订单金额",
                    paid ? line.yuan() : "0.00",
                    "申请退款金额",
                    paid ? "0.00" : line.yuan(),
                    "应结订单金额",
                    "0.01");
            text.append(columns.stream()
                            .map(column -> "`" + cells.getOrDefault(column, ""))
                            .collect(Collectors.joining(",")))
                    .append("\r\n");
        }
        BigDecimal total = Stream.of(lines)
                .filter(line -> line.refundNo() == null)
                .map(line -> new BigDecimal(line.yuan()))
                .reduce(BigDecimal.ZERO, BigDecimal::add);
        return text + "总交易单数,订单总金额,手续费总金额\r\n`" + lines.length + ".0,`" + total + ",`0.04000\r\n";
    }

    private Reply upload(String bill) {
        return admin.upload("/reconciliations", bill.getBytes(UTF_8));
    }

    private static List<String> differences(Reply reconciled) {
        return reconciled.ok().list("differences").stream()
                .map(found -> String.join(
                        " ",
                        found.path("kind").asText(),
                        found.path("number").asText(),
                        found.path("oursFen").asText("-"),
                        found.path("theirsFen").asText("-")))
                .toList();
    }

    private List<JsonNode> open(String orderNo) {
        return admin.all("/differences").stream()
                .filter(found -> found.path("orderNo").asText().equals(orderNo))
                .toList();
    }

    private String refunded(TestErrand order, LocalDate on) {
        wechat.mishaps.put(order.no, StandInWechatPay.Mishap.DONE_BUT_ERROR);
        String no = order.refund(dispatcher, 500, "PLATFORM").ok().text("refundNo");
        await().until(() -> wechat.refunds.containsKey(no));
        wechat.refunds.get(no).put("create_time", on + "T23:59:59+08:00").put("status", "SUCCESS");
        baton.chase(no, () -> order.refunds().contains("500 SUCCEEDED"));
        return no;
    }

    @Test
    void itFindsEachKindOfDifferenceOnce() {
        TestErrand right = paidAt("00:00:00");
        TestErrand other = paidAt("12:00:00");
        TestErrand unbilled = paidAt("23:59:59");
        String[] refunds = Stream.of(right, other, unbilled)
                .map(order -> refunded(order, day))
                .toArray(String[]::new);
        String stranger = Town.unique("ORDER");
        String bill = bill(
                day,
                ALL,
                payment(right.no, "19.90"),
                payment(other.no, "19.89"),
                payment(stranger, "0.07"),
                new Line(right.no, refunds[0] + "@1", "5.00"),
                new Line(other.no, refunds[1], "4.35"),
                new Line(stranger, "R" + stranger, "0.07"));

        Reply first = upload(bill);

        assertThat(first.status() + " " + first.number("rows")).isEqualTo("201 6");
        assertThat(differences(first))
                .containsExactlyInAnyOrder(
                        "PAYMENT_AMOUNT_DIFFERS 42-" + other.no + " 1990 1989",
                        "PAYMENT_MISSING_HERE 42-" + stranger + " - 7",
                        "PAYMENT_MISSING_THERE 42-" + unbilled.no + " 1990 -",
                        "REFUND_AMOUNT_DIFFERS " + refunds[1] + " 500 435",
                        "REFUND_MISSING_HERE R" + stranger + " - 7",
                        "REFUND_MISSING_THERE " + refunds[2] + " 500 -");
        JsonNode matter = open(stranger).get(0);

        String settle = "/differences/" + matter.path("id").asText() + "/settlements";
        assertRefused(dispatcher.client().post(settle, json("reason", "r")), 403, "FORBIDDEN");
        admin.post(settle, json("reason", "另一个小程序的收款")).ok();

        Reply again = upload(bill);
        assertThat(again.outcome() + again.text("id") + differences(again))
                .isEqualTo("duplicate" + first.text("id") + differences(first));
        assertThat(open(stranger)).hasSize(1);
        assertThat(differences(admin.get("/reconciliations/" + first.text("id"))))
                .isEqualTo(differences(first));
    }

    @Test
    void aChargeIsReconciledLikeAFirstPayment() {
        TestErrand order = paidAt("09:00:00");
        List<String> tips =
                Stream.of(200, 300).map(fen -> order.prepayTip(payer, fen)).toList();
        tips.forEach(tip -> WechatWire.notify(
                        baton.address,
                        "TRANSACTION.SUCCESS",
                        wechat.pay(tip, day.atTime(10, 0).atZone(Bill.ZONE).toInstant()))
                .ok());

        assertThat(differences(upload(bill(day, ALL, payment(order.no, "19.90"), payment(tips.get(0), "2.00")))))
                .containsExactly("PAYMENT_MISSING_THERE 42-" + tips.get(1) + " 300 -");
    }

    @Test
    void howABillWasSavedMakesNoDifference() {
        TestErrand order = paidAt("09:00:00");
        Line[] lines = {payment(order.no, "19.90"), payment(Town.unique("ORDER"), "19.90")};
        String clean = bill(day, ALL, lines);
        List<String> fewer =
                ALL.stream().filter(column -> !column.contains("退款")).toList();
        List<String> expected = List.of("PAYMENT_MISSING_HERE 42-" + lines[1].orderNo() + " - 1990");

        assertThat(List.of(
                        upload(clean),
                        upload("\uFEFF" + clean),
                        upload(bill(day, fewer, lines)),
                        upload(clean.replace("\r\n", "\n").strip()),
                        upload("九月账单,,\r\n\r\n" + clean.replace("\r\n", ",,\r\n,,\r\n")),
                        upload(clean.replace("`", "")),
                        upload(clean.replace(',', '\t')),
                        upload(clean.replace(',', ';')),
                        upload(clean.replace(",", ", ")),
                        admin.upload("/reconciliations?charset=gbk", clean.getBytes(Charset.forName("GBK"))),
                        admin.upload(
                                "/reconciliations?sha1=" + Secrets.sha1Hex(clean.getBytes(UTF_8)),
                                clean.getBytes(UTF_8))))
                .allSatisfy(reply -> assertThat(differences(reply)).isEqualTo(expected));
        assertThat(open(lines[1].orderNo())).hasSize(1);
    }

    @Test
    void aBillThatIsCutShortAnywhereOrChangedIsRefused() {
        String orderNo = Town.unique("ORDER");
        String bill = bill(day, ALL, payment(orderNo, "19.90"), payment(orderNo + "b", "1.00"));
        IntStream.iterate(bill.indexOf('`'), end -> end < bill.lastIndexOf(",`"), end -> end + 7)
                .forEach(end -> assertThat(upload(bill.substring(0, end)).text("detail"))
                        .contains("不完整"));
        Map.of(
                        bill.replaceFirst("`.*1\\.00.*\r\n", ""),
                        "有 1 行",
                        bill.replace("`19.90", "`19.80"),
                        "各行之和",
                        bill.replace("`19.90", "`19.905"),
                        "精确到分",
                        bill.replace(WechatWire.MERCHANT, "1"),
                        "别的商户",
                        bill.replace("42-" + orderNo, "4.2E+27"),
                        "不是单号",
                        bill + bill,
                        "一份账单",
                        "编号,姓名",
                        "不是微信支付交易账单",
                        bill(day, ALL),
                        "日期")
                .forEach(
                        (file, cause) -> assertThat(upload(file).text("detail")).contains(cause));
        assertInvalid(admin.upload("/reconciliations?sha1=00", bill.getBytes(UTF_8)), "file");
        assertInvalid(admin.upload("/reconciliations?date=2020-01-01", bill.getBytes(UTF_8)), "date");
        assertThat(open(orderNo)).isEmpty();
    }

    @Test
    void whatTurnsUpInTheNextDaysBillSettlesItself() {
        TestErrand order = paidAt("23:59:59");
        assertThat(differences(admin.post("/reconciliations", json("date", day.toString()))))
                .containsExactly("PAYMENT_MISSING_THERE 42-" + order.no + " 1990 -");

        assertThat(differences(upload(bill(day.plusDays(1), ALL, payment(order.no, "19.90")))))
                .isEmpty();

        assertThat(open(order.no)).isEmpty();
    }

    @Test
    void aFetchedBillIsHeldToItsHash() {
        String bill = bill(day, ALL, payment(paidAt("09:00:00").no, "19.90"));
        wechat.bills.put(day.toString(), List.of(bill.strip(), bill));
        assertThat(admin.post("/reconciliations", json("date", day.toString())).text("detail"))
                .contains("hash");
        assertInvalid(
                admin.post("/reconciliations", json("date", day.plusYears(1).toString())), "date");

        wechat.bills.put(day.toString(), List.of(bill, bill));
        assertThat(differences(admin.post("/reconciliations", json("date", day.toString()))))
                .isEmpty();
    }

    @Test
    void eachMorningsBillIsFetchedOnceHoweverManyAskAndMissedDaysAreCaughtUp() {
        LocalDate first = LocalDate.now(Bill.ZONE).plusDays(250);
        Supplier<Boolean> node = () -> {
            baton.bean(Bills.class).scheduleDueBills();
            return true;
        };
        for (LocalDateTime now :
                List.of(first.plusDays(1).atTime(10, 1), first.plusDays(4).atTime(9, 0))) {
            TestBaton.CLOCK.advance(Duration.between(
                    TestBaton.CLOCK.instant(), now.atZone(Bill.ZONE).toInstant()));
            Concurrently.run(Collections.nCopies(4, node));
        }

        await().until(() -> TestOrder.texts(admin.all("/reconciliations"), "firstDay")
                .contains(first.plusDays(2).toString()));
        assertThat(IntStream.rangeClosed(-1, 3)
                        .map(days -> wechat.requestsAbout("bill_date=" + first.plusDays(days))
                                .size()))
                .containsExactly(0, 1, 1, 1, 0);
    }

    @ParameterizedTest
    @CsvSource({"-1,true", "-1,false", "-400,false", "+999999999,false"})
    void aRowOutsideTheBillsDayIsReportedAndTheRestAreRead(String when, boolean dayIsNamed) {
        TestErrand stray = paidAt("09:00:00");
        String date = when.startsWith("+")
                ? when + "-01-01"
                : day.plusDays(Long.parseLong(when)).toString();
        String bill = bill(
                        day,
                        ALL,
                        payment(stray.no, "19.90"),
                        payment(paidAt("10:00:00").no, "19.90"),
                        payment(paidAt("11:00:00").no, "19.90"))
                .replaceFirst(day.toString(), date);

        Reply reply = admin.upload("/reconciliations?date=" + (dayIsNamed ? day : ""), bill.getBytes(UTF_8));

        assertThat(differences(reply)).containsExactly("OUTSIDE_THE_DAY 42-" + stray.no + " - 1990");
        assertThat(List.of(reply.text("firstDay"), reply.text("lastDay"))).containsOnly(day.toString());
    }

    @Test
    void aBillThatASpreadsheetHasQuotedReadsTheSame() {
        String clean = bill(day, ALL, payment(paidAt("09:00:00").no, "19.90"));
        String quoted = Pattern.compile("`[^,\r]*")
                .matcher(clean.replace("\\", ""))
                .replaceAll(cell -> "\"" + cell.group().replace("\"", "\"\",") + "\"");

        assertThat(differences(upload(clean))).isEmpty();
        assertThat(upload(quoted).outcome()).isEqualTo("duplicate");
    }

    @Test
    void whatIsNoBillIsNamedAndTheLimitsAreStated() {
        String header = String.join(",", ALL) + "\n";

        assertThat(admin.upload("/reconciliations", HexFormat.of().parseHex("1f8b0800ff"))
                        .text("detail"))
                .contains("解压")
                .doesNotContain("GBK");
        assertInvalid(
                upload(bill(day, ALL, payment("ORDER-1", "1.00")).replace(day.toString(), "+999999999-01-01")), "date");
        assertThat(List.of(upload("a\n".repeat(5_000_000)), upload(header + "a\n".repeat(5_000_000))))
                .allSatisfy(reply -> {
                    assertRefused(reply, 413, "TOO_LARGE");
                    assertThat(reply.text("detail")).contains("200000");
                });
    }

    @Test
    void anAnswerShowsAThousandDifferencesAndAListAHundred() {
        String prefix = Town.unique("MANY") + "-";
        try {
            Reply reply = upload(bill(
                    day,
                    ALL,
                    IntStream.range(0, 1_200)
                            .mapToObj(i -> payment(prefix + i, "1.00"))
                            .toArray(Line[]::new)));

            assertThat(reply.list("differences")).hasSize(1_000);
            assertThat(reply.number("differenceCount")).isEqualTo(1_200);
            assertThat(admin.get("/reconciliations?limit=1").list("items/0/differences"))
                    .hasSize(100);
        } finally {
            baton.sql
                    .sql("delete from difference where order_no like ?")
                    .param(prefix + "%")
                    .update();
        }
    }

    /** A bill that an earlier release has reconciled must still be known. */
    @Test
    void aBillsFingerprintIsThatOfItsSortedJson() {
        var bill = new Bill(
                day,
                day,
                List.of(Bill.Movement.PAYMENT),
                1,
                List.of(new Bill.Line(Bill.Movement.PAYMENT, "42", "ORD-1", Fen.of(7))),
                List.of());

        assertThat(Json.sha256(bill))
                .isEqualTo(
                        Secrets.sha256(
                                "{\"covers\":[\"PAYMENT\"],\"firstDay\":\"%1$s\",\"lastDay\":\"%1$s\",".formatted(day)
                                        + "\"lines\":[{\"amount\":7,\"movement\":\"PAYMENT\",\"number\":\"42\",\"orderNo\":\"ORD-1\"}],\"rows\":1}"));
    }
}
