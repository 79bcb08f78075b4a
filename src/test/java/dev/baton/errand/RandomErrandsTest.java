package dev.baton.errand;

import static java.util.Objects.requireNonNullElse;
import static org.assertj.core.api.Assertions.assertThat;

import dev.baton.sample.client.Reply;
import dev.baton.support.TestBaton;
import dev.baton.support.TestErrand;
import dev.baton.support.Town;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.Supplier;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.Tuple;
import net.jqwik.api.lifecycle.AfterTry;
import net.jqwik.api.statistics.Statistics;

/** Random messages, repeats and clock jumps, compared with {@link ErrandModel} after each one. */
class RandomErrandsTest {

    /** None is a multiple of five, and the real seconds that a run takes never add up to a minute. */
    private static final List<String> JUMPS = List.of("wait 7", "wait 16", "wait 61", "wait 121");

    private static final Map<String, String> NEXT_STEP = Map.of(
            "CREATED", "PAY", "PAID", "ACCEPT", "ACCEPTED", "PICKUP", "PICKED", "DELIVER", "DELIVERED", "SETTLE");

    @Provide
    Arbitrary<List<String>> moves() {
        Arbitrary<String> byRider = Arbitraries.of("A", "B")
                .flatMap(rider -> Arbitraries.of(
                                "ACCEPT", "RELEASE", "PICKUP", "SORT", "UNREACHABLE", "DELIVER", "SETTLE")
                        .map(message -> rider + " " + message));
        Arbitrary<String> byOthers = Arbitraries.of(
                "cashier PAY",
                "customer RESCHEDULE",
                "customer CANCEL",
                "customer REPORT_PROBLEM",
                "dispatcher REASSIGN",
                "dispatcher RESEND_NOTICE",
                "decide RESUME",
                "decide FAIL");
        return Arbitraries.frequencyOf(
                        Tuple.of(4, Arbitraries.just("go on")),
                        Tuple.of(5, byRider),
                        Tuple.of(5, byOthers),
                        Tuple.of(2, Arbitraries.just("repeat last")),
                        Tuple.of(1, Arbitraries.of(JUMPS)))
                .list()
                .ofSize(20);
    }

    @AfterTry
    void backToThePresent() {
        TestBaton.CLOCK.reset();
    }

    @Property(seed = "20260001", tries = 60, shrinking = ShrinkingMode.OFF)
    void batonDoesWhatTheModelDoes(@ForAll("moves") List<String> moves) {
        var run = new Run(new Town(TestBaton.shared()));
        moves.forEach(run::make);
        run.compareEffects();
        Statistics.collect(run.model.status);
        Statistics.coverage(ends -> Stream.of("COMPLETED", "CANCELLED", "FAILED")
                .forEach(end -> ends.check(end).count(n -> n > 0)));
    }

    private static final class Run {

        final ErrandModel model = new ErrandModel();
        private final Town town;
        private final TestErrand order;
        private final Map<String, Town.Person> people;
        private Runnable repeatLast = () -> {};

        Run(Town town) {
            this.town = town;
            this.order = town.placed();
            this.people = Map.of(
                    "A", town.rider, "B", town.otherRider, "customer", town.customer, "dispatcher", town.dispatcher);
        }

        void make(String move) {
            String who = move.substring(0, move.indexOf(' '));
            String what = move.substring(who.length() + 1);
            switch (who) {
                case "go" ->
                    send(
                            model.status.equals("CREATED") ? "cashier" : requireNonNullElse(model.holder, "A"),
                            NEXT_STEP.getOrDefault(model.status, "SETTLE"));
                case "repeat" -> repeatLast.run();
                case "wait" -> pass(Integer.parseInt(what));
                case "decide" -> decide(what);
                default -> send(who, what);
            }
            Reply view = order.view();
            assertThat(view.text("status")).as(move).isEqualTo(model.status);
            assertThat(view.text("courierId"))
                    .as(move)
                    .isEqualTo(
                            model.holder == null ? "" : people.get(model.holder).id());
        }

        private void send(String who, String message) {
            Object[] fields = {
                "pickupCode",
                "A-17",
                "parcelCount",
                1,
                "buildingId",
                "12",
                "kind",
                "OTHER",
                "courierId",
                town.otherRider.id(),
                "reason",
                "r",
                "appointmentAt",
                TestBaton.CLOCK.instant().plus(Duration.ofMinutes(45)).toString()
            };
            String key = UUID.randomUUID().toString();
            Supplier<Reply> request = message.equals("PAY")
                    ? order::pay
                    : () -> order.send(people.get(who).withKey(key), message, fields);
            String outcome = model.send(who, message);
            assertThat(request.get().outcome()).as("%s %s", who, message).isEqualTo(outcome);
            if (outcome.equals("applied")) {
                repeatLast = () -> {
                    boolean lostIt = who.length() == 1 && !who.equals(model.holder) && !message.equals("RELEASE");
                    assertThat(request.get().outcome())
                            .as("%s %s again", who, message)
                            .isEqualTo(lostIt ? "NOT_YOUR_ORDER" : "duplicate");
                };
            }
        }

        private void pass(int minutes) {
            model.pass(minutes);
            order.after(Duration.ofMinutes(minutes));
        }

        private void decide(String outcome) {
            assertThat(order.taskKinds()).filteredOn("ORDER_PROBLEM"::equals).hasSize(model.taskOpen() ? 1 : 0);
            if (model.taskOpen()) {
                order.decide(outcome).ok();
                model.decide(outcome);
                pass(0);
            }
        }

        void compareEffects() {
            assertThat(order.events()).hasSize(model.events);
            assertThat(order.noticesTo(town.customer))
                    .filteredOn("errand.delivered"::equals)
                    .hasSize(model.deliveryNotices);
            assertThat(order.refunds()).hasSize(model.refunds);
            assertThat(order.taskKinds()).filteredOn("ORDER_PROBLEM"::equals).hasSize(model.taskOpen() ? 1 : 0);
            for (String rider : List.of("A", "B")) {
                assertThat(people.get(rider).balance()).isEqualTo(rider.equals(model.earner) ? 240 : 0);
            }
        }
    }
}
