package dev.baton.sample.drill;

/**
 * An order as the API shows it afterwards. Money is in fen.
 *
 * @param notices only those that the promise is about, such as the delivery notice
 */
public record Reading(String status, int events, int notices, long paid, long refunds, long earned) {

    public static Reading of(String status, int events) {
        return new Reading(status, events, 0, 0, 0, 0);
    }

    public Reading then(String newStatus) {
        return new Reading(newStatus, events + 1, notices, paid, refunds, earned);
    }

    public Reading noticed() {
        return new Reading(status, events, notices + 1, paid, refunds, earned);
    }

    public Reading paying(long fen) {
        return new Reading(status, events, notices, paid + fen, refunds, earned);
    }

    public Reading refunding(long fen) {
        return new Reading(status, events, notices, paid, refunds + fen, earned);
    }

    public Reading earning(long fen) {
        return new Reading(status, events, notices, paid, refunds, earned + fen);
    }
}
