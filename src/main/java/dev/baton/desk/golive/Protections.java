package dev.baton.desk.golive;

import dev.baton.parties.campus.Campus;
import dev.baton.parties.campus.Campuses;
import dev.baton.parties.campus.ErrandTerms;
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

/** The rules for orders that go wrong, which an admin may have switched off. */
@Component
record Protections(Campuses campuses, Tariffs tariffs) implements GoLiveCheck {

    private static final int MOST = 5_000;

    @Override
    public Stream<Item> items() {
        List<Campus> open = campuses.list(new Paging(null, MOST)).items().stream()
                .filter(Campus::enabled)
                .toList();
        Optional<Tariff> tariff = tariffs.find();
        return Stream.of(
                        open.stream().flatMap(Protections::of),
                        tariff.stream().map(Tariff::terms).flatMap(Protections::of))
                .flatMap(items -> items);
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
                        "RIDE_BANDS",
                        null,
                        terms.bands().size() != 1 || terms.bands().get(0).until() != null,
                        "代驾：唯一的时段须有结束时刻，否则全天按它计价",
                        "Rides: give the only time band an end, or its price applies all day"),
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
}
