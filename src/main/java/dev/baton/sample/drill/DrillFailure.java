package dev.baton.sample.drill;

/** Baton did something other than what it promises. */
public final class DrillFailure extends RuntimeException {

    private static final long serialVersionUID = 1;

    DrillFailure(String difference) {
        super(difference);
    }
}
