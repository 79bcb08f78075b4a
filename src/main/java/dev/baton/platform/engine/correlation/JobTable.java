package dev.baton.platform.engine.correlation;

import dev.baton.platform.database.Jdbc;
import java.util.List;
import java.util.Optional;
import org.springframework.stereotype.Repository;

/** Reads the engine's jobs with SQL, because its API would load and cache state that is not locked yet. */
@Repository
record JobTable(Jdbc jdbc) {

    record Owner(String process, String businessKey) {}

    /** The row that a job belongs to, even if the job is in a called process. Empty for the engine's own jobs. */
    Optional<Owner> ownerOfJob(String jobId) {
        return jdbc.sql("""
                        select process.key_ as process, root.business_key_ as business_key
                        from act_ru_job job join act_ru_execution instance on instance.id_ = job.process_instance_id_
                        join act_ru_execution root on root.id_ = instance.root_proc_inst_id_
                        join act_re_procdef process on process.id_ = root.proc_def_id_
                        where job.id_ = ? and root.business_key_ is not null""", jobId).optional(Owner.class);
    }

    List<String> timersOf(String businessKey) {
        return jdbc.sql("""
                        select job.id_ from act_ru_execution instance
                        join act_ru_job job on job.process_instance_id_ = instance.id_
                        where instance.business_key_ = ? and job.type_ = 'timer'""", businessKey).list(String.class);
    }
}
