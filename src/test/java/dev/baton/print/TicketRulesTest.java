package dev.baton.print;

import static dev.baton.support.PlainOrders.DISPATCHER;
import static dev.baton.support.PlainOrders.MERCHANT;
import static dev.baton.support.PlainOrders.NOON;
import static dev.baton.support.PlainOrders.minute;
import static dev.baton.support.PlainOrders.told;
import static org.assertj.core.api.Assertions.assertThat;

import dev.baton.core.Actor;
import dev.baton.core.Id;
import dev.baton.print.PrintTask.Status;
import dev.baton.print.driver.Cause;
import dev.baton.print.paper.Layout;
import dev.baton.print.spool.PrinterStates;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TicketRulesTest {
    private static final PrintReport TIMER = new PrintReport(Actor.Unattended.DEADLINE, null, null);

    /** It expires at minute 30. */
    private static PrintTask task(Status status, Instant sentAt, Cause cause) {
        return new PrintTask(
                "P1",
                status,
                MERCHANT.subject(),
                "ORDER1",
                true,
                new Id("kitchen"),
                null,
                cause,
                sentAt,
                minute(30),
                NOON,
                null,
                null,
                Layout.Kind.ORDER,
                null,
                null,
                1,
                1,
                null,
                null,
                minute(30));
    }

    @Test
    void aTicketIsHandedOverOnce() {
        TicketRules.Change sent = TicketRules.handOver(
                        task(Status.PENDING, null, null), minute(1), Duration.ofMinutes(2))
                .orElseThrow();

        assertThat(List.of(sent.sentAt(), sent.deadline())).containsExactly(minute(1), minute(3));
        assertThat(TicketRules.handOver(task(Status.PENDING, minute(1), null), minute(2), Duration.ofMinutes(2)))
                .isEmpty();
    }

    @Test
    void aJobThatNeverLeftWaitsAgainUntilItsExpiry() {
        var report = new PrintReport(Actor.Unattended.PRINTER, Cause.NO_CONNECTION, null);

        assertThat(TicketRules.requeue(task(Status.PENDING, NOON, null), report))
                .contains(new TicketRules.Change(
                        "NOT_SENT", Status.PENDING, Cause.NO_CONNECTION, null, minute(30), null, List.of()));
        assertThat(TicketRules.requeue(task(Status.PENDING, null, null), report))
                .isEmpty();
    }

    @Test
    void silenceMakesATicketUnknownAndTellsItsMerchantOnce() {
        TicketRules.Change unknown = TicketRules.markUnknown(task(Status.PENDING, NOON, null), TIMER, minute(5))
                .orElseThrow();

        assertThat(unknown.cause()).isEqualTo(Cause.NO_PROOF);
        assertThat(told(unknown.notices())).containsExactly("MERCHANT print.unknown");
        assertThat(TicketRules.markUnknown(task(Status.UNKNOWN, NOON, null), TIMER, minute(5)))
                .isEmpty();
    }

    @Test
    void onlyThePrintersOwnProofSaysThatItWorks() {
        PrintTask unknown = task(Status.UNKNOWN, NOON, Cause.NO_PROOF);

        assertThat(TicketRules.confirm(unknown, new PrintReport(Actor.Unattended.PRINTER, null, null))
                        .orElseThrow()
                        .printer())
                .isEqualTo(PrinterStates.State.OK);
        assertThat(TicketRules.confirm(unknown, new PrintReport(DISPATCHER, Cause.REPORTED, "商家确认"))
                        .orElseThrow()
                        .printer())
                .isNull();
    }

    @ParameterizedTest
    @CsvSource({", , NOT_FETCHED", "OUT_OF_PAPER, , OUT_OF_PAPER", "OUT_OF_PAPER, ORDER_ENDED, ORDER_ENDED"})
    void aTicketThatIsGivenUpNamesTheBestKnownCause(Cause delay, Cause reported, Cause named) {
        assertThat(TicketRules.giveUp(task(Status.PENDING, null, delay), reported)
                        .map(TicketRules.Change::cause))
                .contains(named);
    }

    @ParameterizedTest
    @CsvSource({"CONFIRMED", "NOT_PRINTED"})
    void noReportChangesATicketThatHasEnded(Status ended) {
        PrintTask task = task(ended, NOON, null);

        assertThat(List.of(
                        TicketRules.confirm(task, TIMER),
                        TicketRules.markUnknown(task, TIMER, NOON),
                        TicketRules.giveUp(task, null)))
                .containsOnly(Optional.empty());
    }
}
