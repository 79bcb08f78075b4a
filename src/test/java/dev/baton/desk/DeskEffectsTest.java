package dev.baton.desk;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.baton.platform.engine.diagram.BuiltIn;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class DeskEffectsTest {
    /** An outcome that two kinds share has its sentence under a prefix, such as FARE_APPROVE. */
    @Test
    void theDeskSaysWhatEachOutcomeWillDo() throws IOException {
        String effects = Files.readString(Path.of("src/main/console/cockpit/scripts/desk/effects.js"));
        List<String> outcomes = BuiltIn.files().entrySet().stream()
                .filter(file -> file.getKey().endsWith(".bpmn"))
                .flatMap(file -> Pattern.compile("name=\"outcomes\" value=\"([A-Z_,]+)\"")
                        .matcher(new String(file.getValue(), UTF_8))
                        .results())
                .flatMap(found -> Stream.of(found.group(1).split(",", -1)))
                .toList();

        assertThat(outcomes)
                .contains("KEEP")
                .allSatisfy(outcome -> assertThat(effects).containsPattern("\n  (FARE_|WITHDRAWAL_)?" + outcome + ":"));
    }
}
