package dev.baton.core;

/** A value that is invalid for its type. The code that reads the request adds the field's name to the error. */
public final class BadValue extends IllegalArgumentException {

    private static final long serialVersionUID = 1;

    private final Sentence why;

    public BadValue(String zh, String en) {
        this(new Sentence(zh, en));
    }

    public BadValue(Sentence why) {
        super(why.en());
        this.why = why;
    }

    public Sentence why() {
        return why;
    }
}
