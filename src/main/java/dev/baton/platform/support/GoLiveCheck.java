package dev.baton.platform.support;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.baton.core.Bilingual;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A part of Baton that knows what it still needs before real orders. Each such bean adds to the go-live list. */
public interface GoLiveCheck {

    /** {@code subject} is the id of the campus, printer or app in question, and {@code advice} names it in words. */
    @Schema(name = "GoLiveItem")
    record Item(
            String check,

            @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable String subject,

            boolean ok,
            Bilingual advice) {

        public static Item of(
                String check, @Nullable String subject, boolean ok, String zh, String en, Object... arguments) {
            return new Item(check, subject, ok, new Bilingual(zh, en).with(arguments));
        }
    }

    Stream<Item> items();
}
