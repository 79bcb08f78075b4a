package dev.baton.platform.engine.task;

import com.fasterxml.jackson.databind.JsonNode;
import dev.baton.platform.support.Json;
import dev.baton.platform.support.PresentRequest;
import jakarta.servlet.http.HttpSession;
import java.util.Optional;

/**
 * Remembers in the Tasklist session which version of a task its form showed. A form therefore needs no field for that,
 * whether it is Baton's, an older release's or an operator's.
 */
final class ShownVersions {
    private static final String PREFIX = "baton.shown.";

    private ShownVersions() {}

    static void note(OpenTask task) {
        session().ifPresent(session -> session.setAttribute(PREFIX + task.taskId(), task.version()));
    }

    /** Adds the version to a submitted form, if this session has shown one. */
    static JsonNode addTo(JsonNode form, String taskId) {
        return session()
                .map(session -> (Integer) session.getAttribute(PREFIX + taskId))
                .<JsonNode>map(version -> Json.tree(form).put(Decision.VERSION, version))
                .orElse(form);
    }

    private static Optional<HttpSession> session() {
        return PresentRequest.find().filter(PresentRequest::isForTheConsole).map(request -> request.getSession(false));
    }
}
