package dev.baton.platform.engine;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.baton.support.Scratch;
import dev.baton.support.Tools;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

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
}
