package dev.baton.order;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.baton.order.command.InPlace;
import dev.baton.order.command.MessageRule;
import dev.baton.order.command.MessageRules;
import dev.baton.platform.engine.diagram.Diagram;
import dev.baton.platform.support.SealedTypes;
import dev.baton.sample.client.Reply;
import dev.baton.support.BatonTest;
import dev.baton.support.TestBaton;
import dev.baton.support.TestErrand;
import dev.baton.support.TestOrder;
import dev.baton.support.TestRide;
import dev.baton.support.Town;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.camunda.bpm.engine.runtime.EventSubscription;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/**
 * The diagrams say when a message is taken. This holds the engine, and all that repeats the diagrams for speed, to
 * them.
 */
class RulesTest extends BatonTest {
    private final OrderDiagrams diagrams = baton.bean(OrderDiagrams.class);
    private final MessageRules rules = baton.bean(MessageRules.class);

    private Stream<String> taken(OrderKind kind, Predicate<Diagram.Effect> how) {
        return diagrams.of(kind).waits().stream()
                .flatMap(wait -> wait.messages().entrySet().stream())
                .filter(message -> how.test(message.getValue()))
                .map(Map.Entry::getKey);
    }

    private static String allowed(TestOrder order, Town.Person person) {
        return order.viewAs(person).list("allowedMessages").stream()
                .map(JsonNode::asText)
                .collect(Collectors.joining(" "));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ERRAND | CREATED       | PT15M | RESCHEDULE CANCEL CORRECT                | ''                                      | RESCHEDULE CANCEL CORRECT
            ERRAND | PAID          | PT15M | RESCHEDULE CANCEL CORRECT                | ACCEPT                                  | RESCHEDULE CANCEL REASSIGN CORRECT
            ERRAND | ACCEPTED      | PT30M | RESCHEDULE CANCEL REPORT_PROBLEM CORRECT | RELEASE PICKUP REPORT_PROBLEM           | RELEASE RESCHEDULE CANCEL REPORT_PROBLEM REASSIGN CORRECT
            ERRAND | PICKED        | PT1H  | RESCHEDULE REPORT_PROBLEM CORRECT        | SORT UNREACHABLE DELIVER REPORT_PROBLEM | DELIVER RESCHEDULE REPORT_PROBLEM REASSIGN CORRECT
            ERRAND | DELIVERED     | PT2H  | REPORT_PROBLEM CONFIRM_RECEIPT           | SETTLE REPORT_PROBLEM                   | SETTLE REPORT_PROBLEM RESEND_NOTICE
            RIDE   | DISPATCHING   | PT15S | CANCEL                                   | ''                                      | REASSIGN CANCEL
            RIDE   | AWAIT_CAR     | PT30M | CANCEL REPORT_PROBLEM                    | RELEASE ARRIVE START REPORT_PROBLEM     | RELEASE CANCEL REPORT_PROBLEM
            RIDE   | IN_SERVICE    | PT4H  | REPORT_PROBLEM                           | FINISH REPORT_PROBLEM                   | FINISH REPORT_PROBLEM
            RIDE   | AWAIT_PAYMENT | PT2H  | REPORT_PROBLEM                           | REPORT_PROBLEM                          | ADJUST_FARE REPORT_PROBLEM
            """)
    void aRunningOrderIsWhatItsDiagramSays(
            OrderKind kind,
            OrderStatus status,
            Duration allowedTime,
            String byCustomer,
            String byCourier,
            String byDispatcher) {
        Town.Person courier = kind == OrderKind.RIDE ? town.hireDriver(100) : rider;
        TestOrder order =
                kind == OrderKind.RIDE ? town.hailed().reach(status.name(), courier) : town.errandAt(status.name());
        Map<String, Diagram.Effect> drawn = new HashMap<>(
                diagrams.of(kind).waitAt(status.name()).orElseThrow().messages());
        drawn.values().removeIf(Diagram.Effect.IN_PLACE::equals);

        assertThat(baton.instancesOf(order.no).stream()
                        .flatMap(instance -> baton
                                .engine
                                .getRuntimeService()
                                .createEventSubscriptionQuery()
                                .processInstanceId(instance.getId())
                                .list()
                                .stream())
                        .map(EventSubscription::getEventName))
                .containsExactlyInAnyOrderElementsOf(drawn.keySet());
        assertThat(Stream.of(customer, courier, dispatcher).map(person -> allowed(order, person)))
                .containsExactly(byCustomer, byCourier, byDispatcher);
        assertThat(baton.jobsOf(order.no))
                .singleElement()
                .matches(timer -> timer.getDuedate().toInstant().equals(order.deadline()));
        assertThat(Duration.between(TestBaton.CLOCK.instant(), order.deadline()))
                .isBetween(allowedTime.minusSeconds(14), allowedTime);
        assertThat(baton.sql
                        .sql("select exists (select from assignment where order_no = ? and parting is null)")
                        .param(order.no)
                        .query(Boolean.class)
                        .single())
                .isEqualTo(status.occupiesCourier());
    }

    @ParameterizedTest
    @EnumSource
    void whatAStatusKnowsOfItselfIsWhatTheDiagramsWaitFor(OrderStatus status) {
        List<String> forward = Stream.of(OrderKind.values())
                .flatMap(kind -> diagrams.of(kind).forwardMessages().stream()
                        .filter(message -> diagrams.of(kind)
                                .effectOf(message, status.name())
                                .isPresent()))
                .toList();

        boolean takesAny = Stream.of(OrderKind.values())
                .flatMap(kind -> diagrams.of(kind).waitAt(status.name()).stream())
                .flatMap(wait -> wait.messages().values().stream())
                .anyMatch(how -> how != Diagram.Effect.IN_PLACE);

        assertThat(List.of(status.isFinal(), status.awaitsPayment(), status.awaitsCourier()))
                .containsExactly(!takesAny, forward.contains("PAY"), forward.contains("ACCEPT"));
    }

    @ParameterizedTest
    @EnumSource
    void eachDeclaredMessageIsDrawnAndEachOneInPlaceHasItsBean(OrderKind kind) {
        assertThat(rules.of(kind))
                .map(MessageRule::name)
                .isNotEmpty()
                .isSubsetOf(taken(kind, how -> true).toList());
        assertThat(baton.beans(InPlace.class).values().stream().map(bean -> SealedTypes.nameOf(bean.message())))
                .containsAll(taken(kind, Diagram.Effect.IN_PLACE::equals).toList());
    }

    @ParameterizedTest
    @EnumSource
    void whatTheSchemaHoldsToOnceIsDeclaredOnceOnly(OrderKind kind) {
        String indexes = baton.sql
                .sql("select string_agg(indexdef, ' ') from pg_indexes where indexname like 'once_only%'")
                .query(String.class)
                .single();

        assertThat(rules.of(kind))
                .filteredOn(rule -> !rule.senders().isEmpty() && indexes.contains("'" + rule.name() + "'"))
                .isNotEmpty()
                .allMatch(MessageRule::once);
    }

    @Test
    void aOnceOnlyMessageIsNoLongerOffered() {
        TestErrand order = town.errandAt("PICKED");

        assertThat(order.send(rider, "SORT", "buildingId", "12")
                        .body()
                        .path("allowedMessages")
                        .toString())
                .contains("DELIVER")
                .doesNotContain("SORT");
    }

    @Test
    void anAnswerOffersWhatAFreshReadDoes() {
        TestErrand errand = town.errandAt("PAID");
        assertOffersAgree(
                errand, otherRider, () -> errand.send(otherRider, "ACCEPT"), () -> errand.send(otherRider, "RELEASE"));
        assertOffersAgree(
                errand,
                rider,
                () -> errand.send(rider, "ACCEPT"),
                () -> errand.pickUp(rider),
                () -> errand.send(rider, "SORT", "buildingId", "12"),
                () -> errand.deliver(rider),
                () -> errand.send(rider, "SETTLE"));

        Town.Person driver = town.hireDriver(500);
        TestRide ride = town.hailed().reach("AWAIT_CAR", driver);
        assertOffersAgree(
                ride, driver, () -> ride.arrive(driver), () -> ride.send(driver, "START"), () -> ride.finish(driver));
    }

    @SafeVarargs
    private static void assertOffersAgree(TestOrder order, Town.Person sender, Supplier<Reply>... steps) {
        for (Supplier<Reply> step : steps) {
            Reply answer = step.get().ok();
            assertThat(answer.list("allowedMessages").stream().map(JsonNode::asText))
                    .as(answer.text("status"))
                    .containsExactlyElementsOf(order.allowedTo(sender));
        }
    }
}
