package dev.baton.platform.engine.diagram;

import dev.baton.core.Bilingual;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Something in an operator's file that Baton cannot honour.
 *
 * @param element its label, or null if the fault is the file's
 * @param text what is wrong, and the remedy
 */
public record Fault(String file, @Nullable String element, Bilingual text) {
    @Override
    public String toString() {
        return "%s%s\n    %s\n    %s"
                .formatted(file, element == null ? "" : ": “" + element + "”", text.zh(), text.en());
    }

    public static String list(List<Fault> faults) {
        return faults.stream().map(Fault::toString).collect(Collectors.joining("\n"));
    }
}
