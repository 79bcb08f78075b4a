package dev.baton.sample.client;

/** Thrown when Baton's behaviour differs from what the drill expects. */
public final class UnexpectedAnswer extends RuntimeException {

    private static final long serialVersionUID = 1;

    public UnexpectedAnswer(String difference) {
        super(difference);
    }
}
