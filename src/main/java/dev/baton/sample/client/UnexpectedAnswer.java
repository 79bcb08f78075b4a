package dev.baton.sample.client;

/** Baton has not answered as its client expected. */
public final class UnexpectedAnswer extends RuntimeException {

    private static final long serialVersionUID = 1;

    public UnexpectedAnswer(String difference) {
        super(difference);
    }
}
