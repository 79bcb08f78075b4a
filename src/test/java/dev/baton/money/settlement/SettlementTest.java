package dev.baton.money.settlement;

import static org.assertj.core.api.Assertions.assertThat;

import dev.baton.core.Caller;
import dev.baton.core.Fen;
import dev.baton.core.Id;
import dev.baton.money.ledger.Account;
import dev.baton.money.ledger.EntryKind;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The arithmetic of every ending, on random amounts. */
class SettlementTest {
    private static final Account COURIER = new Account.Wallet(Caller.courier(new Id("c")));
    private static final Account MERCHANT = new Account.Wallet(Caller.merchant(new Id("m")));
    private static final Account CUSTOMER = new Account.Wallet(Caller.customer(new Id("s")));
    private static final Account PLATFORM = Account.Books.PLATFORM;
    private static final List<Account> ALL = List.of(COURIER, MERCHANT, CUSTOMER, PLATFORM);

    private final Random random = new Random(12);

    /** Often zero or small, so that the edges are met. */
    private Fen amount() {
        return Fen.of(random.nextInt(List.of(1, 4, 10_000).get(random.nextInt(3))));
    }

    @Test
    void everyFenHasAnOwnerAndNobodyBearsMoreThanWasDecided() {
        for (int round = 0; round < 20_000; round++) {
            Fen held = amount();
            Fen refund = amount();
            List<Settlement.Share> shares = Stream.of(COURIER, MERCHANT, CUSTOMER)
                    .map(account -> new Settlement.Share(account, amount(), EntryKind.SHARE, "r"))
                    .toList();
            var liability = new Settlement.Liability(
                    List.of(COURIER, MERCHANT, PLATFORM).get(random.nextInt(3)), amount(), "r");

            Settlement settlement = Settlement.of(held, refund, shares, liability);

            assertThat(settlement.refund().plus(Fen.sum(ALL.stream().map(settlement::changeOf))))
                    .as("%s", settlement)
                    .isEqualTo(held);
            Fen granted = Fen.sum(shares.stream().map(Settlement.Share::amount));
            for (Settlement.Share share : shares) {
                long mayBear = share.account().equals(liability.party())
                        ? granted.plus(refund.atMost(liability.mostOfARefund()))
                                .atMost(granted.plus(refund).beyond(held))
                                .value()
                        : 0;
                assertThat(share.amount()
                                .minus(settlement.changeOf(share.account()))
                                .value())
                        .as("%s", settlement)
                        .isBetween(0L, mayBear);
            }
        }
    }

    @Test
    void theCommissionGoesBackWithARefund() {
        Settlement settlement =
                Settlement.of(Fen.ZERO, Fen.of(5100), List.of(), new Settlement.Liability(COURIER, Fen.of(4080), "r"));

        assertThat(ALL).map(account -> settlement.changeOf(account).value()).containsExactly(-4080L, 0L, 0L, -1020L);
    }
}
