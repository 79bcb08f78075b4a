package dev.baton.platform.engine.correlation;

import java.util.Objects;
import org.camunda.bpm.engine.impl.context.Context;
import org.camunda.bpm.engine.impl.interceptor.Command;
import org.camunda.bpm.engine.impl.interceptor.CommandContext;
import org.camunda.bpm.engine.impl.interceptor.CommandInterceptor;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.DirectFieldAccessor;

/** Intercepts engine commands inside the engine's transaction. */
public abstract class EngineInterceptor extends CommandInterceptor {

    /** Runs in place of the command. To let one through, return {@code next.execute(command)}. */
    protected abstract @Nullable Object intercept(Command<?> command, CommandContext context);

    @Override
    @SuppressWarnings("unchecked")
    public final <T> @Nullable T execute(Command<T> command) {
        return (T) intercept(command, Context.getCommandContext());
    }

    /** Commands have no getters. 7.24 is the last community release, so their fields will not change. */
    protected static @Nullable Object field(Command<?> command, String name) {
        return new DirectFieldAccessor(command).getPropertyValue(name);
    }

    protected static String text(Command<?> command, String name) {
        return Objects.toString(field(command, name), "");
    }
}
