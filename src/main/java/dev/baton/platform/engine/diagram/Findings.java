package dev.baton.platform.engine.diagram;

import dev.baton.core.Bilingual;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Collects the faults of one file, so that its operator hears of all at once. */
public final class Findings {
    private final Set<Fault> faults = new LinkedHashSet<>();
    private final String file;

    public Findings(String file) {
        this.file = file;
    }

    void add(BpmnElement element, String zh, String en, Object... arguments) {
        faults.add(new Fault(file, element.label(), new Bilingual(zh, en).with(arguments)));
    }

    public void addToFile(String zh, String en, Object... arguments) {
        faults.add(new Fault(file, null, new Bilingual(zh, en).with(arguments)));
    }

    public List<Fault> all() {
        return List.copyOf(faults);
    }
}
