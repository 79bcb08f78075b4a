package dev.baton.platform.engine.lean;

import static java.util.Objects.requireNonNullElse;

import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.apache.ibatis.exceptions.PersistenceException;
import org.apache.ibatis.executor.BatchResult;
import org.apache.ibatis.mapping.BoundSql;
import org.apache.ibatis.mapping.ParameterMapping;
import org.apache.ibatis.reflection.MetaObject;
import org.apache.ibatis.session.Configuration;
import org.apache.ibatis.type.JdbcType;
import org.apache.ibatis.type.TypeHandler;
import org.camunda.bpm.engine.impl.db.DbEntity;
import org.camunda.bpm.engine.impl.db.FlushResult;
import org.camunda.bpm.engine.impl.db.entitymanager.operation.DbEntityOperation;
import org.camunda.bpm.engine.impl.db.entitymanager.operation.DbOperation;
import org.camunda.bpm.engine.impl.db.sql.BatchDbSqlSession;
import org.camunda.bpm.engine.impl.db.sql.DbSqlSessionFactory;
import org.camunda.bpm.engine.impl.history.event.HistoricProcessInstanceEventEntity;
import org.camunda.bpm.engine.impl.persistence.entity.EventSubscriptionEntity;
import org.camunda.bpm.engine.impl.persistence.entity.ExecutionEntity;
import org.camunda.bpm.engine.impl.persistence.entity.TimerEntity;

/**
 * Writes the rows that move a token in one round trip. The engine would wait for an answer after each kind of
 * statement, some ten times a message. The writes, their order and their checks of revisions stay the engine's.
 */
final class PipelinedSession extends BatchDbSqlSession {
    /** Their statements have only plain properties as parameters. */
    private static final Set<Class<?>> TOKEN_ROWS = Set.of(
            ExecutionEntity.class,
            EventSubscriptionEntity.class,
            TimerEntity.class,
            HistoricProcessInstanceEventEntity.class);

    /** From version 18, PostgreSQL has the second code for a key that restricts a deletion. */
    private static final List<String> BROKEN_FOREIGN_KEY = Arrays.asList("23503", "23001");

    private record Write(BoundSql sql, MetaObject row) {}

    PipelinedSession(DbSqlSessionFactory factory) {
        super(factory);
    }

    @Override
    public FlushResult executeDbOperations(List<DbOperation> operations) {
        if (!operations.stream()
                .allMatch(each -> each instanceof DbEntityOperation && TOKEN_ROWS.contains(each.getEntityType()))) {
            return super.executeDbOperations(operations);
        }
        List<Write> writes = operations.stream()
                .map(each -> writeOf((DbEntityOperation) each))
                .toList();
        String sql = writes.stream().map(write -> write.sql().getSql()).collect(Collectors.joining(";"));
        sqlSession.clearCache();
        try (PreparedStatement statement = sqlSession.getConnection().prepareStatement(sql)) {
            bind(writes, statement);
            var result = new BatchResult(null, sql);
            result.setUpdateCounts(rowsChanged(statement, writes.size()));
            return postProcessBatchSuccess(operations, List.of(result));
        } catch (SQLException failure) {
            if (!BROKEN_FOREIGN_KEY.contains(failure.getSQLState())) {
                throw new PersistenceException(failure);
            }
            // Someone has changed the instance meanwhile. The driver does not say at which statement, and any one makes
            // it a conflict.
            DbOperation last = operations.get(operations.size() - 1);
            last.setFailure(failure);
            last.setState(DbOperation.State.FAILED_CONCURRENT_MODIFICATION_EXCEPTION);
            return FlushResult.withFailures(List.of(last));
        }
    }

    private Write writeOf(DbEntityOperation operation) {
        DbEntity row = operation.getEntity();
        String name = switch (operation.getOperationType()) {
            case INSERT -> dbSqlSessionFactory.getInsertStatement(row);
            case UPDATE -> dbSqlSessionFactory.getUpdateStatement(row);
            default -> dbSqlSessionFactory.getDeleteStatement(row.getClass());
        };
        Configuration mybatis = sqlSession.getConfiguration();
        return new Write(
                mybatis.getMappedStatement(dbSqlSessionFactory.mapStatement(name))
                        .getBoundSql(row),
                mybatis.newMetaObject(row));
    }

    @SuppressWarnings("unchecked")
    private static void bind(List<Write> writes, PreparedStatement statement) throws SQLException {
        int index = 1;
        for (Write write : writes) {
            for (ParameterMapping parameter : write.sql().getParameterMappings()) {
                ((TypeHandler<Object>) parameter.getTypeHandler())
                        .setParameter(
                                statement,
                                index++,
                                write.row().getValue(parameter.getProperty()),
                                requireNonNullElse(parameter.getJdbcType(), JdbcType.OTHER));
            }
        }
    }

    private static int[] rowsChanged(PreparedStatement statement, int statements) throws SQLException {
        int[] counts = new int[statements];
        statement.execute();
        for (int n = 0; n < statements; n++) {
            counts[n] = statement.getUpdateCount();
            statement.getMoreResults();
        }
        return counts;
    }
}
