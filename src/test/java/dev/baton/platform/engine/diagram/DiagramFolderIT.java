package dev.baton.platform.engine.diagram;

import static org.assertj.core.api.Assertions.assertThat;

import dev.baton.support.Drawing;
import dev.baton.support.JarBaton;
import dev.baton.support.Scratch;
import dev.baton.support.TestBaton;
import dev.baton.support.TestErrand;
import dev.baton.support.Thorough;
import dev.baton.support.Town;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The folder of an operator's diagrams, from the first start with it to the first without. */
@Thorough
class DiagramFolderIT {

    private final Path folder = Scratch.folder("diagrams");
    private final Path data = Scratch.folder("baton");
    private final String setting = "baton.diagrams=" + folder;

    private static List<String> versions(TestBaton baton) {
        return baton.sql
                .sql(
                        "select key_ || ' ' || max(version_) from act_re_procdef where key_ in ('errand', 'ride') group by key_ order by key_")
                .query(String.class)
                .list();
    }

    @Test
    void aFaultStopsTheStartAndTheCheckAloneNeedsNoDatabase() throws IOException {
        Drawing.of("errand")
                .on("Flow_AwaitPickup_RecordPickup", Drawing.task("DONE"))
                .savedIn(folder);

        try (var check = new JarBaton(data, "check-diagrams=" + folder)) {
            assertThat(check.exitCode()).isOne();
            assertThat(check.output()).contains("errand.bpmn: “Check 核对”", "Move it to just after");
            assertThat(data.resolve("baton-data")).doesNotExist();
        }
        try (var start = new JarBaton(data, setting)) {
            assertThat(start.exitCode()).isNotZero();
            assertThat(start.output())
                    .contains("errand.bpmn: “Check 核对”", "Move it to just after")
                    .doesNotContain("\tat ");
        }
    }

    @Test
    void onlyAChangeMakesAVersionAndOrdersOutliveTheFolder() throws IOException {
        Drawing.of("errand")
                .on(Drawing.AFTER_PAYMENT, Drawing.message("WEIGH", "DISPATCHER"))
                .on(Drawing.AFTER_PAYMENT, Drawing.task("DONE"))
                .savedIn(folder);
        var first = new TestBaton(data, setting);
        String no;
        try {
            no = new Town(first).errandAt("PAID").no;
            new TestBaton(Stream.concat(first.database(), Stream.of(setting)).toArray(String[]::new)).stop();
            assertThat(versions(first)).containsExactly("errand 1", "ride 1");
        } finally {
            first.stop();
        }

        var without = new TestBaton(data);
        try {
            var town = new Town(without);
            var waiting = new TestErrand(town, no);
            waiting.decide("DONE").ok();
            waiting.send(town.dispatcher, "WEIGH").ok();
            waiting.send(town.dispatcher, "CANCEL", "reason", "顾客来电").ok();

            assertThat(waiting.events()).containsExactly("CREATE", "PAY", "DECIDE", "WEIGH", "CANCEL");
            assertThat(town.errandAt("PAID").isInPoolOf(town.rider)).isTrue();
            assertThat(versions(without)).containsExactly("errand 2", "ride 1");
            assertThat(town.admin.get("/audit").ok().list("findings")).isEmpty();
        } finally {
            without.stop();
        }
    }
}
