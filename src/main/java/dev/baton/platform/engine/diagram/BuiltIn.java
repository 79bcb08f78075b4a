package dev.baton.platform.engine.diagram;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.springframework.core.io.Resource;
import org.springframework.core.io.support.PathMatchingResourcePatternResolver;

/** The diagrams and forms in Baton's jar. */
public final class BuiltIn {
    /** By file name, such as errand.bpmn or untaken.form. */
    private static final Map<String, byte[]> FILES = read();

    private BuiltIn() {}

    public static Map<String, byte[]> files() {
        return FILES;
    }

    public static boolean has(String process) {
        return FILES.containsKey(process + ".bpmn");
    }

    static Optional<BpmnFile> diagram(String process) {
        return Optional.ofNullable(FILES.get(process + ".bpmn")).map(BpmnFile::trusted);
    }

    static Stream<BpmnFile> diagrams() {
        return FILES.entrySet().stream()
                .filter(file -> file.getKey().endsWith(".bpmn"))
                .map(file -> BpmnFile.trusted(file.getValue()));
    }

    private static Map<String, byte[]> read() {
        var files = new TreeMap<String, byte[]>();
        try {
            for (String pattern : List.of("classpath:bpmn/*.bpmn", "classpath:bpmn/forms/*.form")) {
                for (Resource file :
                        new PathMatchingResourcePatternResolver(BuiltIn.class.getClassLoader()).getResources(pattern)) {
                    files.put(requireNonNull(file.getFilename()), file.getContentAsByteArray());
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return Collections.unmodifiableMap(files);
    }
}
