package dev.baton.platform.support;

import static java.nio.charset.StandardCharsets.UTF_8;

import ch.qos.logback.classic.Level;
import ch.qos.logback.classic.Logger;
import ch.qos.logback.classic.LoggerContext;
import ch.qos.logback.classic.turbo.TurboFilter;
import ch.qos.logback.core.spi.FilterReply;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;
import org.slf4j.Marker;

/**
 * Exits the process when the heap runs out, since threads killed by the error are never restarted. The JVM's flag for
 * this cannot be set from inside a jar. Every framework that catches the error logs it, so this is a log filter.
 */
public final class OutOfMemoryExit extends TurboFilter {
    /** The exit code that {@code -XX:+ExitOnOutOfMemoryError} uses. */
    private static final int EXIT_CODE = 3;

    private static final byte[] EXIT_MESSAGE = "内存耗尽，Baton 退出。/ Out of memory; Baton exits.\n".getBytes(UTF_8);

    private OutOfMemoryExit() {}

    /** Call this after logging is initialised, since initialisation removes earlier filters. */
    public static void install() {
        ((LoggerContext) LoggerFactory.getILoggerFactory()).addTurboFilter(new OutOfMemoryExit());
        Thread.setDefaultUncaughtExceptionHandler((thread, failure) -> {
            exitOn(failure);
            LoggerFactory.getLogger(OutOfMemoryExit.class).error("The thread {} has died", thread.getName(), failure);
        });
    }

    @Override
    public FilterReply decide(
            @Nullable Marker marker,
            Logger logger,
            Level level,
            @Nullable String format,
            Object @Nullable [] arguments,
            @Nullable Throwable failure) {
        exitOn(failure);
        if (arguments != null && arguments.length > 0 && arguments[arguments.length - 1] instanceof Throwable last) {
            exitOn(last);
        }
        return FilterReply.NEUTRAL;
    }

    /** Allocates nothing. */
    private static void exitOn(@Nullable Throwable failure) {
        for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
            if (cause instanceof OutOfMemoryError) {
                try {
                    System.err.write(EXIT_MESSAGE, 0, EXIT_MESSAGE.length);
                } finally {
                    Runtime.getRuntime().halt(EXIT_CODE);
                }
            }
        }
    }
}
