package dev.baton.platform.engine.lean;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.ibatis.mapping.MappedStatement;
import org.apache.ibatis.mapping.SqlCommandType;
import org.apache.ibatis.mapping.SqlSource;
import org.apache.ibatis.session.Configuration;
import org.apache.ibatis.session.SqlSession;
import org.camunda.bpm.engine.impl.persistence.entity.EventSubscriptionEntity;
import org.camunda.bpm.engine.impl.persistence.entity.ExecutionEntity;
import org.camunda.bpm.engine.impl.persistence.entity.JobEntity;

/** A process instance's executions, with their subscriptions and jobs, read in one round trip. */
record InstanceRows(
        List<ExecutionEntity> executions, List<EventSubscriptionEntity> subscriptions, List<JobEntity> jobs) {
    private static final String STATEMENT = InstanceRows.class.getName();
    /** The subquery keeps PostgreSQL from planning the first statement afresh each time. */
    private static final String SQL = """
            select * from act_ru_execution where proc_inst_id_ = (select #{id});
            select * from act_ru_event_subscr where proc_inst_id_ = #{id};
            select * from act_ru_job where process_instance_id_ = #{id}""";

    static void register(Configuration mybatis) {
        SqlSource sql = mybatis.getDefaultScriptingLanguageInstance().createSqlSource(mybatis, SQL, String.class);
        mybatis.addMappedStatement(new MappedStatement.Builder(mybatis, STATEMENT, sql, SqlCommandType.SELECT)
                .resultMaps(Stream.of("executionResultMap", "eventSubscriptionResultMap", "jobResultMap")
                        .map(mybatis::getResultMap)
                        .toList())
                .build());
    }

    static InstanceRows read(SqlSession session, String instanceId) {
        List<List<?>> results = session.selectList(STATEMENT, instanceId);
        return new InstanceRows(
                as(ExecutionEntity.class, results.get(0)),
                as(EventSubscriptionEntity.class, results.get(1)),
                as(JobEntity.class, results.get(2)));
    }

    /** The answer to one of the engine's queries, if these rows hold all of it. */
    Optional<List<?>> answer(String query, Object id) {
        if (executions.stream().noneMatch(execution -> execution.getId().equals(id))) {
            return Optional.empty();
        }
        return switch (query) {
            case "selectExecutionsByProcessInstanceId" -> Optional.of(executions);
            case "selectEventSubscriptionsByExecution" ->
                Optional.of(subscriptions.stream()
                        .filter(each -> id.equals(each.getExecutionId()))
                        .toList());
            case "selectJobsByExecutionId" ->
                Optional.of(jobs.stream()
                        .filter(each -> id.equals(each.getExecutionId()))
                        .toList());
            default -> Optional.empty();
        };
    }

    private static <T> List<T> as(Class<T> type, List<?> rows) {
        return rows.stream().map(type::cast).toList();
    }
}
