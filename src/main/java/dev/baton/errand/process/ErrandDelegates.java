package dev.baton.errand.process;

import static dev.baton.order.process.Deadline.orderNo;

import dev.baton.core.Fen;
import dev.baton.core.Id;
import dev.baton.core.TypedInput;
import dev.baton.errand.Errand;
import dev.baton.errand.ErrandMessage.Cancel;
import dev.baton.errand.ErrandMessage.Correct;
import dev.baton.errand.ErrandMessage.Deliver;
import dev.baton.errand.ErrandMessage.Pickup;
import dev.baton.errand.ErrandMessage.Ready;
import dev.baton.errand.ErrandMessage.Reassign;
import dev.baton.errand.ErrandMessage.RefundItem;
import dev.baton.errand.ErrandMessage.Release;
import dev.baton.errand.ErrandMessage.Reschedule;
import dev.baton.errand.ErrandMessage.ResendNotice;
import dev.baton.errand.ErrandMessage.Settle;
import dev.baton.errand.ErrandMessage.Sort;
import dev.baton.errand.ErrandMessage.Unreachable;
import dev.baton.errand.rules.Corrections;
import dev.baton.errand.rules.Deliveries;
import dev.baton.errand.rules.ErrandEndings;
import dev.baton.errand.rules.ErrandNotices;
import dev.baton.errand.rules.ErrandProblems;
import dev.baton.errand.rules.ItemRefunds;
import dev.baton.errand.rules.Pickups;
import dev.baton.errand.store.ErrandTable;
import dev.baton.errand.store.ErrandWriter;
import dev.baton.errand.store.StrayParcels;
import dev.baton.errand.surcharge.DearerTimes;
import dev.baton.money.payment.Checkouts;
import dev.baton.money.payment.Receipt;
import dev.baton.money.payment.refund.Refunds;
import dev.baton.notification.feed.Feed;
import dev.baton.order.OrderMessage;
import dev.baton.order.OrderTable;
import dev.baton.order.Step;
import dev.baton.order.change.Change;
import dev.baton.order.command.InPlace;
import dev.baton.order.command.Steps;
import dev.baton.order.photo.Photos;
import dev.baton.parties.campus.Building;
import dev.baton.parties.campus.Campus;
import dev.baton.parties.campus.Campuses;
import dev.baton.parties.merchant.Merchants;
import dev.baton.platform.engine.correlation.Causes;
import dev.baton.platform.engine.correlation.Processes;
import dev.baton.platform.engine.task.UserTasks;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.function.BiFunction;
import org.camunda.bpm.engine.delegate.JavaDelegate;
import org.springframework.context.annotation.Bean;
import org.springframework.stereotype.Component;

/**
 * The service tasks of {@code errand.bpmn}. Each loads what its rule needs beyond the errand, and hands both to the
 * writer. Running instances call these beans by name, so never remove a name.
 */
@Component
record ErrandDelegates(
        Steps steps, ErrandTable errands, ErrandWriter writer, ErrandMoney money, UserTasks tasks, Campuses campuses) {

    static final String ORDER_PROBLEM = "ORDER_PROBLEM";
    private static final String LATE = "LATE";
    private static final String UNREACHABLE = "UNREACHABLE";

    /** How often a blocked settlement is tried again. Only a fallback: a decision resets the deadline at once. */
    private static final Duration LOOK_AGAIN_AFTER = Duration.ofHours(1);

    private <M extends OrderMessage> JavaDelegate on(
            Class<M> message, BiFunction<Errand, Step<M>, Change<Errand>> rule) {
        return execution -> steps.sent(message).ifPresent(step -> writer.apply(step, rule));
    }

    private <M extends OrderMessage> InPlace<M> inPlace(
            Class<M> message, BiFunction<Errand, Step<M>, Change<Errand>> rule) {
        return new InPlace<>(message, step -> writer.apply(step, rule));
    }

    @Bean
    JavaDelegate recordPayment(Merchants merchants) {
        return on(Receipt.class, (errand, step) -> {
            Id merchant = errand.order().merchantId();
            return Pickups.pay(errand, step, merchant == null ? null : merchants.nextDayNo(merchant, step.at()));
        });
    }

    @Bean
    JavaDelegate askAboutPayment(Checkouts checkouts) {
        return execution -> checkouts.ask(orderNo(execution));
    }

    @Bean
    JavaDelegate recordMerchantAcceptance() {
        return on(OrderMessage.class, Pickups::acceptAsMerchant);
    }

    @Bean
    JavaDelegate flagUntaken(Feed feed) {
        return execution -> {
            execution.setVariable(Processes.ORDER_NO, execution.getProcessBusinessKey());
            feed.sendOnce(List.of(ErrandNotices.untaken(errands.get(orderNo(execution)))));
        };
    }

    @Bean
    JavaDelegate keepWaiting() {
        return execution -> steps.decided().ifPresent(step -> writer.apply(step, Pickups::keepWaiting));
    }

    @Bean
    JavaDelegate recordAcceptance() {
        return on(OrderMessage.class, Pickups::assign);
    }

    @Bean
    JavaDelegate releaseOrder() {
        return execution -> steps.sentOrDue(orderNo(execution), Release.class, new Release("NOT_PICKED_UP", null))
                .ifPresent(step -> writer.apply(step, Pickups::release));
    }

    @Bean
    JavaDelegate recordPickup(Refunds refunds) {
        return on(
                Pickup.class,
                (errand, step) -> Pickups.pickUp(
                        errand, step, errand.hasItsOwnPrice() ? refunds.refundable(errand.no()) : Fen.ZERO));
    }

    @Bean
    JavaDelegate moveDeadlines(DearerTimes dearer) {
        return execution -> {
            steps.sent(Reschedule.class).ifPresent(step -> {
                if (step.order().customer().equals(step.actor())) {
                    dearer.refuseMove(
                            errands.get(step.orderNo()), step.message().appointmentAt());
                }
                writer.apply(step, Corrections::reschedule);
            });
            tasks.forget(execution, ORDER_PROBLEM, LATE);
        };
    }

    @Bean
    JavaDelegate recordAttempt() {
        return on(Unreachable.class, Deliveries::failToReach);
    }

    @Bean
    JavaDelegate recordDelivery(Photos photos) {
        JavaDelegate deliver = on(Deliver.class, (errand, step) -> {
            Id photo = step.message().photoId();
            return Deliveries.deliver(
                    errand,
                    step,
                    buildingId(errand, step.message().buildingId()),
                    photo != null && photos.provesDelivery(errand.order(), photo));
        });
        return execution -> {
            deliver.execute(execution);
            tasks.forget(execution, ORDER_PROBLEM, LATE, UNREACHABLE, ErrandProblems.WrongCodes.KIND);
        };
    }

    @Bean
    JavaDelegate recordProblem() {
        return execution -> steps.sent(OrderMessage.class).ifPresent(step -> {
            writer.apply(step, ErrandProblems::report);
            tasks.flag(execution, ErrandProblems.causeOf(step.message()));
        });
    }

    @Bean
    JavaDelegate flagUnreachable() {
        return execution -> tasks.flag(execution, UNREACHABLE);
    }

    /** Extends the deadline, so that a late parcel is flagged again for as long as it stays late. */
    @Bean
    JavaDelegate flagLate(OrderTable orders, Clock clock) {
        return execution -> {
            Errand errand = errands.get(orderNo(execution));
            orders.change(errand.no(), late -> errand.timetable().extended(late, clock.instant()));
            tasks.flag(execution, LATE);
        };
    }

    @Bean
    JavaDelegate resumeOrder() {
        return execution -> steps.decided()
                .filter(step -> Causes.clear(execution))
                .ifPresent(step -> writer.apply(step, ErrandProblems::resume));
    }

    @Bean
    JavaDelegate postponeSettlement(OrderTable orders, Clock clock) {
        return execution -> orders.change(
                orderNo(execution), order -> order.dueAt(clock.instant().plus(LOOK_AGAIN_AFTER)));
    }

    @Bean
    JavaDelegate payRider() {
        return execution -> steps.sentOrDue(orderNo(execution), OrderMessage.class, new Settle(null, null))
                .ifPresent(step -> writer.apply(step, money::settle));
    }

    @Bean
    JavaDelegate cancelOrder() {
        return execution -> {
            Errand errand = errands.get(orderNo(execution));
            steps.cancellation(errand.no(), Cancel::because, ErrandEndings.reasonAtDeadline(errand))
                    .ifPresent(step -> writer.apply(step, money::cancel));
        };
    }

    @Bean
    JavaDelegate failOrder() {
        return execution -> steps.decided().ifPresent(step -> writer.apply(step, money::fail));
    }

    /** The one service task of {@code parcel.bpmn}. */
    @Bean
    JavaDelegate closeStrayParcel(StrayParcels strays) {
        return execution -> strays.close(execution.getProcessBusinessKey());
    }

    @Bean
    InPlace<Ready> reportReady() {
        return inPlace(Ready.class, Pickups::ready);
    }

    @Bean
    InPlace<RefundItem> refundItem(Refunds refunds) {
        return inPlace(
                RefundItem.class, (errand, step) -> ItemRefunds.refund(errand, step, refunds.refundable(errand.no())));
    }

    @Bean
    InPlace<Sort> sortParcels() {
        return inPlace(
                Sort.class,
                (errand, step) -> Deliveries.sort(
                        errand, step, buildingId(errand, step.message().buildingId())));
    }

    @Bean
    InPlace<ResendNotice> resendNotice() {
        return inPlace(ResendNotice.class, Deliveries::resendNotice);
    }

    @Bean
    InPlace<Correct> correctDetails() {
        return inPlace(Correct.class, (errand, step) -> {
            String typed = step.message().buildingId();
            return Corrections.correct(
                    errand, step, typed == null ? null : campusOf(errand).requireBuilding(typed));
        });
    }

    @Bean
    InPlace<Reassign> changeRider() {
        return inPlace(Reassign.class, Corrections::changeRider);
    }

    /** A rider may give a building's name instead of its id. */
    private String buildingId(Errand errand, String typed) {
        return TypedInput.same(errand.consignment().building().id(), typed)
                ? typed
                : campusOf(errand).building(typed).map(Building::id).orElse(typed);
    }

    private Campus campusOf(Errand errand) {
        return campuses.named(errand.consignment().campusId());
    }
}
