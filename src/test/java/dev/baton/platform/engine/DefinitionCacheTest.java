package dev.baton.platform.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.baton.platform.database.Transactions;
import dev.baton.support.BatonTest;
import org.camunda.bpm.engine.impl.cfg.ProcessEngineConfigurationImpl;
import org.junit.jupiter.api.Test;

class DefinitionCacheTest extends BatonTest {
    /** As on a node that has just started, when the database goes away before the diagram's last query. */
    @Test
    void aDiagramThatWasLoadedHalfWayIsLoadedAgain() {
        var engine = (ProcessEngineConfigurationImpl) baton.engine.getProcessEngineConfiguration();

        assertThatThrownBy(() -> baton.bean(Transactions.class).run(() -> {
                    baton.sql
                            .sql("alter table act_ru_jobdef rename to out_of_reach")
                            .update();
                    engine.getDeploymentCache().discardProcessDefinitionCache();
                    return baton.engine.getRuntimeService().startProcessInstanceByKey("errand");
                }))
                .rootCause()
                .hasMessageContaining("relation \"act_ru_jobdef\" does not exist");

        assertThat(baton.jobsOf(town.errandAt("PAID").no))
                .isNotEmpty()
                .allSatisfy(job -> assertThat(job.getJobDefinitionId()).isNotNull());
    }
}
