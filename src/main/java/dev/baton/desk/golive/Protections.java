package dev.baton.desk.golive;

import dev.baton.parties.campus.Campus;
import dev.baton.parties.campus.Campuses;
import dev.baton.parties.campus.ErrandTerms;
import dev.baton.parties.courier.Courier;
import dev.baton.platform.database.Jdbc;
import dev.baton.platform.support.GoLiveCheck;
import dev.baton.platform.support.Paging;
import dev.baton.print.paper.Item;
import dev.baton.ride.fare.RideTerms;
import dev.baton.ride.fare.Tariff;
import dev.baton.ride.fare.Tariffs;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.springframework.stereotype.Component;

/**
 * The rules for orders that go wrong, which an admin may have switched off, and the printers that nobody has tested.
 */
@Component
class Protections implements GoLiveCheck {

    private static final int MOST = 5_000;

    private final Campuses campuses;
    private final Tariffs tariffs;
    private final Jdbc jdbc;

    Protections(Campuses campuses, Tariffs tariffs, Jdbc jdbc) {
        this.campuses = campuses;
        this.tariffs = tariffs;
        this.jdbc = jdbc;
    }

    @Override
    public Stream<Item> items() {
        List<Campus> open = campuses.list(new Paging(null, MOST)).items().stream()
                .filter(Campus::enabled)
                .toList();
        Optional<Tariff> tariff = tariffs.find();
        boolean serves = !open.isEmpty() || tariff.isPresent();
        boolean staffed = (open.isEmpty() || hasCourier(Courier.Kind.RIDER))
                && (tariff.isEmpty() || hasCourier(Courier.Kind.DRIVER));
        return Stream.of(
                        Stream.of(
                                Item.of(
                                        "SERVICE",
                                        null,
                                        serves,
                                        "开通一个校区，或设置代驾价格",
                                        "Open a campus, or set a ride tariff"),
                                Item.of(
                                        "COURIERS",
                                        null,
                                        serves && staffed,
                                        "登记并审核接单人：跑腿须有骑手，代驾须有司机",
                                        "Put approved couriers on the roster: riders for errands, and drivers for rides"),
                                Item.of(
                                        "STAFF",
                                        null,
                                        jdbc.exists("select from act_id_membership where user_id_ <> 'admin'"),
                                        "给每位调度员开设自己的账号",
                                        "Give each dispatcher an account of their own")),
                        open.stream().flatMap(Protections::of),
                        tariff.stream().map(Tariff::terms).flatMap(Protections::of),
                        printers())
                .flatMap(items -> items);
    }

    private boolean hasCourier(Courier.Kind kind) {
        return jdbc.exists("select from courier where approved and enabled and kind = ?", kind.name());
    }

    private static Stream<Item> of(Campus campus) {
        String id = campus.id().value();
        ErrandTerms terms = campus.terms();
        return Stream.of(
                Item.of(
                        "DELIVERY_PROOF",
                        id,
                        terms.deliveryProof() != ErrandTerms.DeliveryProof.NONE,
                        "%s：要求收货码或照片作为送达凭证",
                        "%s: ask for a receipt code or a photo as proof of delivery",
                        campus.name()),
                Item.of(
                        "RIDER_MAY_SETTLE",
                        id,
                        !terms.riderMaySettle(),
                        "%s：不要让骑手自行结算",
                        "%s: do not let riders settle by themselves",
                        campus.name()),
                Item.of(
                        "EARNINGS_HOLD",
                        id,
                        terms.holdEarningsSeconds() > 0,
                        "%s：收入先冻结一段时间，留给顾客投诉",
                        "%s: hold earnings for a while, so that a customer can complain",
                        campus.name()),
                Item.of(
                        "CANCEL_FEE",
                        id,
                        !terms.cancelFeeFen().isZero(),
                        "%s：设置接单后的取消费",
                        "%s: set a fee for cancelling a taken order",
                        campus.name()),
                Item.of(
                        "UNTAKEN_ALERT",
                        id,
                        terms.askAfterSeconds() > 0,
                        "%s：无人接单时通知调度员",
                        "%s: have a dispatcher asked when nobody takes an order",
                        campus.name()));
    }

    private static Stream<Item> of(RideTerms terms) {
        return Stream.of(
                Item.of(
                        "RIDE_ARRIVAL",
                        null,
                        terms.arriveWithinMeters() > 0,
                        "代驾：司机须在上车点附近才能报到",
                        "Rides: let a driver arrive only near the pickup"),
                Item.of(
                        "RIDE_FARE_REVIEW",
                        null,
                        terms.reviewAboveMeters() > 0
                                && !terms.reviewExtrasAboveFen().isZero(),
                        "代驾：里程或路桥费可疑时交给调度员核对",
                        "Rides: have a doubtful distance or toll checked by a dispatcher"),
                Item.of(
                        "RIDE_UNPAID",
                        null,
                        terms.maxUnpaid() > 0,
                        "代驾：有欠费的乘客不能再下单",
                        "Rides: stop a passenger who owes a fare from ordering"),
                Item.of(
                        "RIDE_EARNINGS_HOLD",
                        null,
                        terms.holdEarningsSeconds() > 0,
                        "代驾：收入先冻结一段时间",
                        "Rides: hold earnings for a while"),
                Item.of(
                        "RIDE_CANCEL_FEE",
                        null,
                        !terms.cancelFeeFen().isZero(),
                        "代驾：设置司机到达后的取消费",
                        "Rides: set a fee for cancelling after the driver's arrival"),
                Item.of(
                        "RIDE_UNTAKEN_ALERT",
                        null,
                        terms.askAfterSeconds() > 0,
                        "代驾：无人接单时通知调度员",
                        "Rides: have a dispatcher asked when nobody takes a ride"));
    }

    private Stream<Item> printers() {
        return jdbc
                .sql("""
        select merchant_id, printer.id, merchant.name, (merchant_id, printer.id) in (
            select merchant_id, printer_id from print_task where kind = 'TEST' and status = 'CONFIRMED') as tested
        from printer join merchant on merchant.id = merchant_id where printer.enabled and merchant.enabled order by tested, 1, 2 limit ?""")
                .param(MOST)
                .query((row, n) -> Item.of(
                        "PRINTER_TEST",
                        row.getString("merchant_id") + "/" + row.getString("id"),
                        row.getBoolean("tested"),
                        "%s：在打印机 %s 上打印测试页",
                        "%s: print a test on the printer %s",
                        row.getString("name"),
                        row.getString("id")))
                .list()
                .stream();
    }
}
