package dev.baton.desk.web;

import dev.baton.core.Id;
import dev.baton.core.Page;
import dev.baton.core.Paging;
import dev.baton.core.Role;
import dev.baton.desk.Desk;
import dev.baton.engine.OpenTask;
import dev.baton.engine.UserTasks;
import dev.baton.http.Allowed;
import dev.baton.idempotency.RequestKey;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.validation.Valid;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/desk")
@Tag(name = "Desk")
class DeskRoutes {

    private final UserTasks tasks;
    private final Desk desk;

    DeskRoutes(UserTasks tasks, Desk desk) {
        this.tasks = tasks;
        this.desk = desk;
    }

    @GetMapping("/tasks")
    @Allowed(Role.DISPATCHER)
    @Operation(summary = "What waits for a person, oldest first")
    Page<OpenTask> listTasks(Paging paging) {
        return tasks.open(paging);
    }

    @PostMapping("/tasks/{taskId}/decisions")
    @Allowed(Role.DISPATCHER)
    @Operation(summary = "Decide a task", description = "The same as completing it in Tasklist.")
    Desk.Decided decideTask(RequestKey key, @PathVariable Id taskId, @Valid @RequestBody Desk.NewDecision decision) {
        return desk.decide(key, taskId.value(), decision);
    }
}
