package dev.baton.platform.engine;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.baton.platform.engine.diagram.DiagramFolder;
import dev.baton.platform.engine.diagram.OwnChanges;
import dev.baton.support.Scratch;
import dev.baton.support.Tools;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DiagramToolsIT {

    private static final Path TOOLS = Path.of("bpmn", "tools");

    @BeforeAll
    static void needNode() {
        Tools.require("node");
        Tools.requireThat(
                Files.isDirectory(TOOLS.resolve("node_modules")),
                "the diagram tools are not installed: npm ci --prefix bpmn/tools");
    }

    @Test
    void theDiagramsPassBpmnlint() throws Exception {
        run("npm", "run", "lint");
    }

    @Test
    void eachViewDrawsWithoutAWarningAndHasItsPicture() throws Exception {
        Tools.require("chromium");
        List<String> pictures = run(
                        "node", "render.js", Scratch.folder("pictures").toString())
                .lines()
                .toList();
        assertThat(pictures)
                .isNotEmpty()
                .allSatisfy(picture -> assertThat(Path.of("bpmn", picture)).isNotEmptyFile());
    }

    private static String run(String... command) throws Exception {
        Process process = new ProcessBuilder(command)
                .directory(TOOLS.toFile())
                .redirectErrorStream(true)
                .start();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        assertThat(process.waitFor()).as(output).isZero();
        return output;
    }

    @Test
    void theElementTemplatesMeetCamundasSchema() throws Exception {
        Path broken = Files.writeString(
                Scratch.folder("templates").resolve("broken.json"),
                Files.readString(Path.of("bpmn", "element-templates", "baton.json"))
                        .replace("camunda:property", "camunda:nothing"));

        assertThat(run("node", "validate.js").lines()).hasSize(5).allMatch(line -> line.endsWith("is valid"));
        assertThat(Tools.run(TOOLS, Map.of(), "node", "validate.js", broken.toString())
                        .exitCode())
                .isOne();
    }

    @ParameterizedTest
    @ValueSource(strings = {"bpmn", "bpmn/examples/large-orders", "bpmn/examples/risk-check"})
    void aDiagramMeansTheSameWhenTheModelersLibraryHasSavedIt(Path folder) throws Exception {
        Path saved = Scratch.folder("saved");
        Files.copy(Path.of("bpmn/examples/risk-check/risk.dmn"), saved.resolve("risk.dmn"));
        run("node", "resave.js", folder.toAbsolutePath().toString(), saved.toString());

        assertThat(DiagramFolder.checkIfAsked(List.of("--check-diagrams", saved.toString()), System.out))
                .contains(0);
        assertThat(OwnChanges.of(Files.readAllBytes(saved.resolve("errand.bpmn"))))
                .isEqualTo(OwnChanges.of(Files.readAllBytes(folder.resolve("errand.bpmn"))));
    }
}
