package dev.baton.desk.decision;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import dev.baton.core.Bilingual;
import dev.baton.desk.matter.TaskMatters;
import dev.baton.notification.feed.Feed;
import dev.baton.notification.feed.Notice;
import dev.baton.platform.engine.console.StaffDirectory;
import dev.baton.platform.engine.task.Decision;
import dev.baton.platform.engine.task.OpenTask;
import dev.baton.platform.engine.task.UserTasks;
import dev.baton.platform.idempotency.RequestKey;
import dev.baton.platform.idempotency.RequestKeys;
import dev.baton.platform.stafflog.StaffAction;
import dev.baton.platform.stafflog.StaffLog;
import dev.baton.platform.support.Json;
import java.time.Clock;
import org.springframework.stereotype.Service;

/** Passes a task to the admins, with what its dispatcher would have decided. */
@Service
public class Referrals {
    public record Referred(String taskId, boolean duplicate) {}

    private final RequestKeys keys;
    private final UserTasks tasks;
    private final StaffDirectory staff;
    private final StaffLog log;
    private final Feed feed;
    private final Clock clock;

    Referrals(RequestKeys keys, UserTasks tasks, StaffDirectory staff, StaffLog log, Feed feed, Clock clock) {
        this.keys = keys;
        this.tasks = tasks;
        this.staff = staff;
        this.log = log;
        this.feed = feed;
        this.clock = clock;
    }

    public Referred refer(RequestKey key, String taskId, DeskDecisions.NewDecision request) {
        return keys.once(
                key,
                request,
                taskId,
                () -> {
                    OpenTask task = tasks.lock(taskId).orElseThrow(TaskMatters::notOpen);
                    DeskDecisions.requireFittingFields(task, request);
                    announce(tasks.refer(task, key.caller(), Json.tree(request), clock.instant()));
                    return new Referred(taskId, false);
                },
                earlier -> new Referred(taskId, true));
    }

    private void announce(Decision proposal) {
        log.record(
                proposal.by(),
                StaffAction.of(StaffAction.Kind.REFERRAL, proposal.outcome(), proposal.subject())
                        .about(proposal.orderNo())
                        .because(proposal.reason())
                        .changing(null, Json.read(proposal.details(), JsonNode.class)));
        Bilingual news = new Bilingual("%s 把 %s 转交管理员处理", "%s has referred %s to the admins")
                .with(
                        staff.nameOf(proposal.by().subject()),
                        requireNonNullElse(proposal.orderNo(), proposal.subject()));
        feed.send(staff.admins().stream()
                .map(admin -> new Notice(admin, "task.referred", proposal.orderNo(), news, false))
                .toList());
    }
}
