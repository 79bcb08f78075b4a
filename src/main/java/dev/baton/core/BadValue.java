package dev.baton.core;

/** A value that is invalid for its type. The code that reads the request adds the field's name to the error. */
public final class BadValue extends IllegalArgumentException {

    private static final long serialVersionUID = 1;

    private final Bilingual why;

    public BadValue(String zh, String en) {
        this(new Bilingual(zh, en));
    }

    public BadValue(Bilingual why) {
        super(why.en());
        this.why = why;
    }

    public Bilingual why() {
        return why;
    }
}
