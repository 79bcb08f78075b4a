package dev.baton.platform.engine.correlation;

import dev.baton.core.CampusChoice;
import dev.baton.platform.database.Jdbc;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Repository;

/** Jobs that have used up their retries, which the engine calls incidents. */
@Repository
public class FailedJobs {

    /** {@code subject} is the business key of the job's process. */
    public record FailedJob(
            String jobId,
            String process,
            String subject,
            @Nullable String error,
            Instant failedAt) {}

    private final Jdbc jdbc;

    FailedJobs(Jdbc jdbc) {
        this.jdbc = jdbc;
    }

    public List<FailedJob> oldest(CampusChoice campuses, int limit) {
        return jdbc.where("""
                select job.id_ as job_id, job.process_def_key_ as process, instance.business_key_ as subject,
                       incident.incident_msg_ as error, incident.incident_timestamp_ as failed_at
                from act_ru_incident incident
                join act_ru_job job on job.id_ = incident.configuration_
                join act_ru_execution instance on instance.id_ = incident.proc_inst_id_""")
                .within(campuses, "campus_of(instance.business_key_)")
                .then("order by incident.incident_timestamp_ limit ?", limit)
                .list(FailedJob.class);
    }
}
