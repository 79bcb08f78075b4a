package dev.baton.crash;

/** People who run one order after another, and remember what Baton told them. */
sealed interface Neighbourhood extends AutoCloseable permits CrashClients, StoryClients {
    /** Returns how many orders that has placed. */
    int takeATurn();

    /** Whether each kind of order that it knows has been tried. */
    boolean hasTriedAll();

    @Override
    void close();
}
