package dev.baton.platform.engine.console;

import static org.assertj.core.api.Assertions.assertThat;

import dev.baton.support.BatonTest;
import java.util.Map;
import org.camunda.bpm.engine.FilterService;
import org.camunda.bpm.engine.filter.Filter;
import org.camunda.bpm.engine.impl.TaskQueryImpl;
import org.camunda.bpm.engine.impl.persistence.entity.SuspensionState;
import org.junit.jupiter.api.Test;

class TasklistFilterTest extends BatonTest {
    @Test
    void aStartSortsAnUnsortedListAndKeepsAnAdminsChanges() {
        FilterService filters = baton.engine.getFilterService();
        Filter filter =
                filters.createFilterQuery().filterNameLike("%Needs a person").singleResult();
        filters.saveFilter(
                filter.setQuery(baton.engine.getTaskService().createTaskQuery().active())
                        .setProperties(Map.of("refresh", true, "color", "#155cb5")));

        baton.bean(StaffPermissions.class).install();

        Filter kept = filters.getFilter(filter.getId());
        TaskQueryImpl query = kept.getQuery();
        assertThat(kept.getProperties()).containsEntry("color", "#155cb5");
        assertThat(query.getSuspensionState()).isEqualTo(SuspensionState.ACTIVE);
        assertThat(query.getOrderingProperties())
                .map(order -> order.getQueryProperty().getName())
                .containsExactly("PRIORITY_", "CREATE_TIME_");
    }
}
