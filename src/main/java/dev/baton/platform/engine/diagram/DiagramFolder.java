package dev.baton.platform.engine.diagram;

import dev.baton.core.Bilingual;
import dev.baton.platform.engine.diagram.table.DecisionTable;
import dev.baton.platform.support.CannotStart;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.stereotype.Component;

/** The diagrams, tables and forms that this node uses: Baton's own, overlaid with those in {@code baton.diagrams}. */
@Component
public class DiagramFolder {
    private static final Logger log = LoggerFactory.getLogger(DiagramFolder.class);
    private static final String OPTION = "--check-diagrams";

    private static final String SURCHARGES = DecisionTable.SURCHARGES + ".dmn";

    /** A process of the operator's own, and the order's event that starts it. */
    public record OwnProcess(String key, Bilingual name, String trigger) {}

    private final List<OwnProcess> ownProcesses;
    private final byte @Nullable [] surcharges;
    private final Map<String, byte[]> files = new TreeMap<>(BuiltIn.files());

    DiagramFolder(@Value("${baton.diagrams:}") String folder) {
        if (!folder.isBlank()) {
            DiagramCheck.Result result = check(Path.of(folder));
            if (!result.faults().isEmpty()) {
                throw new CannotStart(
                        new Bilingual(
                                "baton.diagrams 中的文件无法使用。",
                                "The files in baton.diagrams cannot be used.\n\n" + report(result)),
                        new Bilingual(
                                "请按提示修改，再用 --check-diagrams 检查。",
                                "Correct them as described, and check them with --check-diagrams."));
            }
            result.warnings().forEach(warning -> log.warn("{}", warning));
            log.info("From {}: {}", folder, result.accepted().keySet());
            files.putAll(result.accepted());
        }
        this.surcharges = files.remove(SURCHARGES);
        this.ownProcesses = files.entrySet().stream()
                .filter(file ->
                        file.getKey().endsWith(".bpmn") && !BuiltIn.files().containsKey(file.getKey()))
                .map(file -> BpmnFile.trusted(file.getValue()))
                .map(file -> new OwnProcess(
                        file.process().id(),
                        file.process().name(),
                        file.trigger().orElseThrow()))
                .toList();
    }

    public List<OwnProcess> ownProcesses() {
        return ownProcesses;
    }

    /** It is not deployed, since its versions are kept with those from the desk. */
    public Optional<DecisionTable> surcharges() {
        return Optional.ofNullable(surcharges).map(DecisionTable::trusted);
    }

    /** By the names that they are deployed with. */
    public Map<String, byte[]> files() {
        return files;
    }

    /** Runs {@code --check-diagrams FOLDER} if the arguments ask for it, and returns the exit code. */
    public static Optional<Integer> checkIfAsked(List<String> arguments, PrintStream out) {
        List<String> words = arguments.stream()
                .flatMap(argument ->
                        Stream.of(argument.startsWith(OPTION + "=") ? argument.split("=", 2) : new String[] {argument}))
                .dropWhile(word -> !word.equals(OPTION))
                .toList();
        if (words.isEmpty()) {
            return Optional.empty();
        }
        if (words.size() == 1) {
            out.println("用法 Usage: " + OPTION + " FOLDER");
            return Optional.of(2);
        }
        DiagramCheck.Result result = check(Path.of(words.get(1)));
        out.println(report(result));
        out.println(
                result.faults().isEmpty()
                        ? "可以使用 Fit to use: " + result.accepted().keySet()
                        : "不能使用 Not fit to use");
        return Optional.of(result.faults().isEmpty() ? 0 : 1);
    }

    private static String report(DiagramCheck.Result result) {
        return Fault.list(Stream.concat(result.warnings().stream(), result.faults().stream())
                .toList());
    }

    /** Reads the folder and its {@code forms}, and names whatever else is there. */
    private static DiagramCheck.Result check(Path folder) {
        var found = new TreeMap<String, byte[]>();
        var unread = new TreeSet<String>();
        try {
            for (Path directory : Files.isDirectory(folder.resolve("forms"))
                    ? List.of(folder, folder.resolve("forms"))
                    : List.of(folder)) {
                try (Stream<Path> all = Files.list(directory)) {
                    for (Path file : all.toList()) {
                        String name = folder.relativize(file).toString();
                        if (file.getFileName().toString().matches("(?i)[^.].*\\.(bpmn|dmn|form)")) {
                            try (InputStream content = Files.newInputStream(file)) {
                                found.put(name, content.readNBytes(DiagramCheck.MAX_BYTES + 1));
                            }
                        } else if (!List.of("forms", ".camunda").contains(name)) {
                            unread.add(name);
                        }
                    }
                }
            }
        } catch (IOException unreadable) {
            return new DiagramCheck.Result(
                    Map.of(),
                    List.of(new Fault(
                            folder.toString(),
                            null,
                            new Bilingual("读不了这个文件夹：%s", "This folder cannot be read: %s").with(unreadable))),
                    List.of());
        }
        DiagramCheck.Result result = DiagramCheck.of(found);
        unread.forEach(
                name -> result.warnings()
                        .add(
                                new Fault(
                                        name,
                                        null,
                                        new Bilingual(
                                                "未使用。只读取本文件夹和 forms 中不隐藏的 .bpmn、.dmn 和 .form 文件。",
                                                "Not used. Only .bpmn, .dmn and .form files are read, in the folder itself and in forms, unless they are hidden."))));
        return result;
    }
}
