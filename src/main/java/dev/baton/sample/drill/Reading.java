package dev.baton.sample.drill;

/**
 * An order's state as read from the API after a step. Money is in fen.
 *
 * @param notices counts only the type of notice being checked, such as the delivery notice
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
