package dev.baton.sample.drill;

/** Thrown when Baton's behaviour differs from what the drill expects. */
public final class DrillFailure extends RuntimeException {

    private static final long serialVersionUID = 1;

    public DrillFailure(String difference) {
        super(difference);
    }
}
