package dev.baton.platform.engine.console;

import dev.baton.core.Role;
import dev.baton.core.Sentence;
import java.util.stream.Stream;
import org.camunda.bpm.engine.authorization.Groups;

/** The engine's group for each staff role. */
public enum StaffGroup {
    ADMINS(Groups.CAMUNDA_ADMIN, Role.ADMIN, new Sentence("管理员", "Admins")),
    DISPATCHERS("dispatchers", Role.DISPATCHER, new Sentence("调度员", "Dispatchers"));

    private final String id;
    private final Role role;
    private final String title;

    StaffGroup(String id, Role role, Sentence title) {
        this.id = id;
        this.role = role;
        this.title = title.both();
    }

    public static StaffGroup of(Role role) {
        return Stream.of(values())
                .filter(group -> group.role == role)
                .findFirst()
                .orElseThrow();
    }

    public String id() {
        return id;
    }

    Role role() {
        return role;
    }

    String title() {
        return title;
    }
}
