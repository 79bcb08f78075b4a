package dev.baton.sample;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.baton.support.Scratch;
import dev.baton.support.Tools;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** The TypeScript client, as another developer gets it. */
class ClientPackageIT {
    private static final Path WORKSPACE = Path.of("src", "main", "web").toAbsolutePath();

    private final Path project = Scratch.folder("app");
    private final String baton = SampleBaton.running().address.toString();

    private static String run(Path folder, String... command) throws IOException {
        return Tools.run(folder, Map.of(), command).ok();
    }

    @Test
    void itsTypesAreThoseOfThisBaton() throws IOException {
        Path fresh = project.resolve("api.ts");
        Tools.run(WORKSPACE, Map.of("BATON", baton, "TYPES", fresh.toString()), "npm", "run", "types")
                .ok();

        assertThat(WORKSPACE.resolve("client/src/api.ts"))
                .as("The types are stale. With the sample running, run `npm run types` in %s", WORKSPACE)
                .hasSameTextualContentAs(fresh, UTF_8);
    }

    @Test
    void packedAndInstalledElsewhereItTakesAnErrandToItsSettlement() throws IOException {
        run(WORKSPACE, "npm", "pack", "--workspace", "client", "--pack-destination", project.toString());
        Files.writeString(project.resolve("package.json"), "{\"type\": \"module\"}");
        Files.copy(WORKSPACE.resolve("client/examples/errand.ts"), project.resolve("errand.ts"));
        run(project, "npm", "install", "--offline", "./baton-client-0.1.0.tgz");

        run(
                project,
                WORKSPACE.resolve("node_modules/.bin/tsc").toString(),
                "errand.ts",
                "--strict",
                "--module",
                "nodenext",
                "--target",
                "es2022",
                "--skipLibCheck",
                "--types",
                "node",
                "--typeRoots",
                WORKSPACE.resolve("node_modules/@types").toString());

        assertThat(run(project, "node", "errand.js", baton, SampleBaton.DATA.toString())
                        .lines())
                .containsExactly("ACCEPTED", "PICKED", "DELIVERED", "COMPLETED", "The rider earned 240 fen");
    }
}
