package dev.baton.support;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;

/** A released Baton, named after its last migration and built from the project's git history. */
public enum Release {
    V7("b657256"),
    V18("46be491");

    private final String commit;

    Release(String commit) {
        this.commit = commit;
    }

    /** Skips the calling test where the history is missing. The build is kept under {@code target}. */
    public Path jar() throws IOException {
        Path folder =
                Files.createDirectories(Path.of("target", "release-" + commit)).toAbsolutePath();
        Path jar = folder.resolve("target/baton.jar");
        if (Files.notExists(jar)) {
            String git = Tools.require("git").toString();
            Tools.requireThat(
                    Tools.run(
                                            Path.of("."),
                                            Map.of(),
                                            git,
                                            "archive",
                                            "--output=" + folder.resolve("source.tar"),
                                            commit)
                                    .exitCode()
                            == 0,
                    "the upgrade test needs commit " + commit
                            + " from the git history; in a shallow clone run: git fetch --unshallow");
            Tools.run(folder, Map.of(), "tar", "-xf", "source.tar").ok();
            Tools.run(
                            folder,
                            Map.of(),
                            Tools.require("mvn").toString(),
                            "--batch-mode",
                            "--quiet",
                            "-Dmaven.test.skip",
                            "package")
                    .ok();
        }
        return jar;
    }
}
