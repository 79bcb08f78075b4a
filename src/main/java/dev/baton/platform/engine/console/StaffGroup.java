package dev.baton.platform.engine.console;

import dev.baton.core.Bilingual;
import dev.baton.core.Id;
import dev.baton.core.Role;
import dev.baton.platform.support.Secrets;
import java.util.stream.Stream;
import org.camunda.bpm.engine.authorization.Groups;

/** The engine's group for each staff role. */
public enum StaffGroup {
    ADMINS(Groups.CAMUNDA_ADMIN, Role.ADMIN, new Bilingual("管理员", "Admins")),
    DISPATCHERS("dispatchers", Role.DISPATCHER, new Bilingual("调度员", "Dispatchers")),
    /** Dispatchers who are limited to some campuses. They see a task through a grant to its campus's group. */
    CAMPUS_DISPATCHERS("campusdispatchers", Role.DISPATCHER, new Bilingual("校区调度员", "Campus dispatchers"));

    private final String id;
    private final Role role;
    private final String title;

    StaffGroup(String id, Role role, Bilingual title) {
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

    /** The id of a campus's group. The engine allows fewer characters than a campus's id may have. */
    public static String ofCampus(Id campusId) {
        return "campus"
                + Secrets.sha256(campusId.value())
                        .replaceAll("[^a-zA-Z0-9]", "")
                        .substring(0, 24);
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
