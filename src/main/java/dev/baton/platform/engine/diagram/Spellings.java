package dev.baton.platform.engine.diagram;

/** Regular expressions that the checks of diagrams and of tables share. */
public final class Spellings {

    /** The name of a message or an outcome. */
    public static final String CODE = "[A-Z][A-Z0-9_]{0,39}";

    /** A History Time To Live. */
    public static final String DAYS = "P?[0-9]{1,4}D?";

    private Spellings() {}
}
