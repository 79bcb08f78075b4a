package dev.baton.money.payout;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.baton.sample.client.Reply;
import dev.baton.support.TestBaton;
import dev.baton.support.TestErrand;
import dev.baton.support.TestWithdrawal;
import dev.baton.support.Town;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.lifecycle.AfterTry;
import net.jqwik.api.statistics.Statistics;

/** Random earnings, refunds, cancellations and withdrawals, with the books checked after each. */
class RandomBooksTest {

    record Move(String what, int pick, int fen) {}

    @Provide
    Arbitrary<List<Move>> moves() {
        return Combinators.combine(
                        Arbitraries.of(
                                "earn",
                                "earn",
                                "accept",
                                "cancel",
                                "liable",
                                "refunded",
                                "withdraw",
                                "withdraw",
                                "succeeded",
                                "failed",
                                "wait",
                                "PAID_OUT",
                                "NOT_PAID",
                                "RETRY"),
                        Arbitraries.integers().between(0, 3),
                        Arbitraries.of(1, 99, 240, 300))
                .as(Move::new)
                .list()
                .ofSize(20);
    }

    @AfterTry
    void backToThePresent() {
        TestBaton.CLOCK.reset();
    }

    @Property(seed = "20260006", tries = 6, shrinking = ShrinkingMode.OFF)
    void theBooksComeToZeroAndEachWalletIsTheSumOfItsEntries(@ForAll("moves") List<Move> moves) {
        var run = new Run(new Town(TestBaton.shared()));
        for (Move move : moves) {
            Statistics.collect(move.what().equals("withdraw") ? run.withdraw(move.fen()) : run.make(move));
            run.check(move);
        }
        Statistics.coverage(seen -> Stream.of("applied", "INSUFFICIENT_BALANCE", "REFUND_TOO_LARGE")
                .forEach(outcome -> seen.check(outcome).count(n -> n > 0)));
    }

    private static final class Run {
        private final Town town;
        private final List<TestErrand> orders = new ArrayList<>();
        private final List<TestWithdrawal> withdrawals = new ArrayList<>();

        Run(Town town) {
            this.town = town;
            town.change(town.rider, "capacity", 100);
            orders.add(town.errandAt("COMPLETED"));
            withdraw(1);
        }

        String withdraw(int fen) {
            boolean covered = fen <= town.rider.balance();
            Reply reply = town.rider.withdraw(fen);
            assertThat(reply.outcome()).isEqualTo(covered ? "applied" : "INSUFFICIENT_BALANCE");
            if (covered) {
                withdrawals.add(0, new TestWithdrawal(town, reply.text("withdrawalNo")));
            }
            return reply.outcome();
        }

        String make(Move move) {
            TestErrand order = orders.get(move.pick() % orders.size());
            TestWithdrawal withdrawal = withdrawals.get(move.pick() % withdrawals.size());
            Reply reply = switch (move.what()) {
                case "earn", "accept" -> {
                    orders.add(0, town.errandAt(move.what().equals("earn") ? "COMPLETED" : "ACCEPTED"));
                    yield orders.get(0).view();
                }
                case "cancel" -> order.send(town.customer, "CANCEL");
                case "liable" -> order.refund(town.dispatcher, move.fen(), move.pick() == 0 ? "PLATFORM" : "COURIER");
                case "refunded" -> order.refundEnds("succeeded");
                case "succeeded", "failed" -> withdrawal.cashierSays(move.what());
                default -> {
                    withdrawal.after(Duration.ofMinutes(30));
                    yield move.what().equals("wait") || withdrawal.tasks().isEmpty()
                            ? withdrawal.view()
                            : withdrawal.decide(town.admin, move.what());
                }
            };
            assertThat(reply.status()).isLessThan(500);
            return reply.outcome();
        }

        /** What the outside world has paid in, less what it got back, stands in the other accounts. */
        void check(Move move) {
            Reply wallet = town.rider.get("/wallet");
            List<JsonNode> asked = town.rider.client().all("/withdrawals");
            assertThat(wallet.number("availableFen"))
                    .as("%s", move)
                    .isEqualTo(sum(town.rider.client().all("/wallet/entries"), ".*"));
            assertThat(wallet.number("reservedFen")).as("%s", move).isEqualTo(sum(asked, "PENDING|UNKNOWN"));
            long inside = wallet.number("availableFen") + wallet.number("reservedFen");
            long outside = sum(asked, "SUCCEEDED");
            for (TestErrand order : orders) {
                Reply money = order.money();
                inside += Stream.of("HELD", "REFUNDS_DUE", "PLATFORM")
                        .mapToLong(order::standingIn)
                        .sum();
                outside += sum(money.list("refunds"), "SUCCEEDED") - sum(money.list("payments"), ".*");
            }
            assertThat(inside + outside).as("%s", move).isZero();
        }

        private static long sum(List<JsonNode> items, String statuses) {
            return items.stream()
                    .filter(item -> item.path("status").asText().matches(statuses))
                    .mapToLong(item -> item.path("amountFen").asLong())
                    .sum();
        }
    }
}
