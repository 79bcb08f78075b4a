package dev.baton.crash;

import java.util.Map;
import java.util.concurrent.ConcurrentSkipListMap;

/** The clients' own sums, under the names that Baton's accounts give them. */
final class ClientsBooks {
    private final Map<String, Long> sums = new ConcurrentSkipListMap<>();

    /** Money that the customer paid, and that then went to these. The rest is the platform's. */
    void divide(long paidIn, long refunded, long earnings, long goods) {
        add("paidInFen", paidIn);
        add("refundedFen", refunded);
        add("earningsFen", earnings);
        add("goodsFen", goods);
        add("platformFen", paidIn - refunded - earnings - goods);
    }

    /** An admin has put this into a wallet, at the platform's expense. */
    void adjust(long fen) {
        add("platformFen", -fen);
    }

    void payOut(long fen) {
        add("paidOutFen", fen);
    }

    private void add(String name, long fen) {
        sums.merge(name, fen, Long::sum);
    }

    Map<String, Long> sums() {
        return sums;
    }
}
