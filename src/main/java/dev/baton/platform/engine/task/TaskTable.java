package dev.baton.platform.engine.task;

import dev.baton.core.CampusChoice;
import dev.baton.core.CampusScope;
import dev.baton.core.Id;
import dev.baton.core.OrderNo;
import dev.baton.core.Role;
import dev.baton.platform.database.Jdbc;
import dev.baton.platform.engine.console.StaffGroup;
import dev.baton.platform.engine.correlation.Causes;
import dev.baton.platform.engine.correlation.Diagrams;
import dev.baton.platform.engine.correlation.ProcessOwner;
import dev.baton.platform.engine.correlation.ProcessStates;
import dev.baton.platform.engine.diagram.TaskKind;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Timestamp;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.camunda.bpm.engine.authorization.Resources;
import org.springframework.stereotype.Repository;

/** Reads open user tasks with SQL, because the engine's API would load and cache state that is not locked yet. */
@Repository
record TaskTable(Jdbc jdbc, Diagrams diagrams, ProcessStates states) {

    private static final String TASKS = """
            select task.id_, task.task_def_key_, task.create_time_, task.due_date_, task.assignee_, task.proc_def_id_, process.key_, instance.business_key_,
                named.text_ as order_no, causes.text_ as causes, remark.text_ as worker_remark, orders.event_count,
                (select first_ from act_id_user where id_ = task.assignee_) as taken_by,
                   referral.outcome, referral.reason, referral.details,
                   coalesce((select first_ from act_id_user where id_ = referred_by), referred_by) as referred_by
            from act_ru_task task
            join act_re_procdef process on process.id_ = task.proc_def_id_
            join act_ru_execution instance on instance.id_ = task.proc_inst_id_
            left join referral on referral.task_id = task.id_
            left join act_ru_variable named on named.proc_inst_id_ = instance.id_ and named.name_ = 'orderNo'
            left join act_ru_variable causes on causes.proc_inst_id_ = instance.id_ and causes.name_ = 'causes'
            left join act_ru_variable remark on remark.proc_inst_id_ = instance.id_ and remark.name_ = 'workerRemark'
            left join orders on orders.order_no = coalesce(named.text_, instance.business_key_)
            """;

    List<OpenTask> tasksOf(String businessKey) {
        return jdbc.sql(TASKS + "where instance.business_key_ = ?", businessKey).list(this::openTask);
    }

    List<OpenTask> tasksAbout(OrderNo orderNo) {
        return jdbc.sql(TASKS + "where named.text_ = ? order by task.create_time_", orderNo)
                .list(this::openTask);
    }

    /** Of each kind the most urgent, and among those the oldest. */
    List<OpenTask> tasksExceptAt(String elementId, CampusChoice campuses, int ofEachKind) {
        return jdbc.where(TASKS + """
                        join (select task.id_, row_number() over (partition by task_def_key_ order by task.priority_ desc, create_time_) as place
                              from act_ru_task task join act_ru_execution instance on instance.id_ = task.proc_inst_id_""")
                .and("task_def_key_ <> ?", elementId)
                .within(campuses, "campus_of(instance.business_key_)")
                .then(") ranked on ranked.id_ = task.id_ where place <= ?", ofEachKind)
                .list(this::openTask);
    }

    Optional<OpenTask> task(String taskId) {
        return jdbc.sql(TASKS + "where task.id_ = ?", taskId).optional(this::openTask);
    }

    /** Oldest first, starting after the task with this time and id. */
    List<OpenTask> tasks(CampusScope scope, Instant afterTime, String afterId, int limit) {
        return jdbc.where(TASKS)
                .and(CampusScope.covering("campus_of(instance.business_key_)"), scope.limit())
                .then("and (task.create_time_, task.id_) > (?, ?) order by task.create_time_, task.id_ limit ?")
                .params(Timestamp.from(afterTime), afterId, limit)
                .list(this::openTask);
    }

    /** Also takes the task out of the dispatchers' Tasklist, claimed or not. */
    void refer(Decision proposal, Instant at) {
        jdbc.sql("""
        with grants as (delete from act_ru_authorization where resource_type_ = ? and resource_id_ = ?),
             candidates as (update act_ru_identitylink set group_id_ = ? where task_id_ = ? and group_id_ is not null),
             claim as (update act_ru_task set assignee_ = null, rev_ = rev_ + 1 where id_ = ?)
        insert into referral (task_id, referred_by, outcome, reason, details, at) values (?, ?, ?, ?, ?, ?)""")
                .params(
                        Resources.TASK.resourceType(),
                        proposal.taskId(),
                        StaffGroup.ADMINS.id(),
                        proposal.taskId(),
                        proposal.taskId())
                .params(
                        proposal.taskId(),
                        proposal.by().subject(),
                        proposal.outcome(),
                        proposal.reason(),
                        proposal.details(),
                        at)
                .update();
    }

    Optional<Id> campusOf(String businessKey) {
        return jdbc.sql("select campus from campus_of(?) campus where campus is not null", businessKey)
                .optional(Id.class);
    }

    List<String> idsWithoutDueDate() {
        return jdbc.sql("select id_ from act_ru_task where due_date_ is null and proc_inst_id_ is not null")
                .list(String.class);
    }

    private OpenTask openTask(ResultSet row, int n) throws SQLException {
        TaskKind kind =
                diagrams.taskAt(row.getString("key_"), row.getString("proc_def_id_"), row.getString("task_def_key_"));
        String subject = row.getString("business_key_");
        Proposal proposal = row.getString("outcome") == null
                ? null
                : new Proposal(
                        row.getString("referred_by"),
                        row.getString("outcome"),
                        row.getString("reason"),
                        row.getString("details"));
        return new OpenTask(
                row.getString("id_"),
                kind.kind(),
                kind.name(),
                row.getString("order_no"),
                subject,
                kind.outcomes(),
                kind.settling(),
                proposal == null ? kind.decidedBy() : Role.ADMIN,
                Causes.parse(row.getString("causes")),
                row.getTimestamp("create_time_").toInstant(),
                Optional.ofNullable(row.getTimestamp("due_date_"))
                        .map(Timestamp::toInstant)
                        .orElse(null),
                states.findOwner(row.getString("key_"))
                                .filter(ProcessOwner::decidesOnItsOrder)
                                .isPresent()
                        ? row.getInt("event_count")
                        : 0,
                row.getString("taken_by"),
                proposal,
                row.getString("assignee_"),
                kind.withFields(),
                row.getString("worker_remark"),
                row.getString("key_"),
                row.getString("task_def_key_"));
    }
}
