package dev.baton.platform.database.upgrade;

/** Work that a released Baton is left with, and that today's must finish. */
interface OpenWork {
    void leaveIn(Installation released);

    void finishIn(Installation upgraded);
}
