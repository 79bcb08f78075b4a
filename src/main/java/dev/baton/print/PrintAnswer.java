package dev.baton.print;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.baton.core.Bilingual;
import org.jspecify.annotations.Nullable;

/** Where a print task stands after a request. */
public record PrintAnswer(
        @JsonUnwrapped PrintTask task,
        boolean duplicate,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable Bilingual detail) {

    public static PrintAnswer of(PrintTask task, boolean duplicate) {
        return new PrintAnswer(task, duplicate, duplicate ? task.status().text() : null);
    }
}
