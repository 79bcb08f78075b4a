package dev.baton.platform.engine.correlation;

/**
 * The engine's tables in Baton's words, for queries that join them with Baton's own. No class outside the engine's
 * package names one of them. Each constant is a subquery, in which {@code number} is the business key.
 */
public final class EngineTables {

    /** One row for each execution of each instance. {@code element} is where it stands. */
    public static final String TOKENS = """
            (select instance.business_key_ as number, instance.suspension_state_ = 1 as running, token.act_id_ as element
             from act_ru_execution instance join act_ru_execution token on token.proc_inst_id_ = instance.id_)""";

    public static final String INSTANCES = "(select business_key_ as number from act_ru_execution)";

    public static final String AWAITED_MESSAGES = """
            (select business_key_ as number, suspension_state_ = 1 as running, event_name_ as awaits
             from act_ru_execution instance join act_ru_event_subscr wait on wait.proc_inst_id_ = instance.id_)""";

    /** A timer's {@code configuration} begins with its element's id. */
    public static final String JOBS = """
            (select business_key_ as number, process_def_key_ as process, type_ = 'timer' as timer, retries_ as retries,
                    handler_cfg_ as configuration, duedate_ at time zone 'UTC' as due
             from act_ru_job job join act_ru_execution instance on instance.id_ = job.process_instance_id_)""";

    public static final String EXTERNAL_TASKS = """
            (select business_key_ as number, topic_name_ as topic
             from act_ru_ext_task task join act_ru_execution instance on instance.id_ = task.proc_inst_id_)""";

    public static final String OPEN_TASKS = """
            (select business_key_ as number, task.id_ as task_id
             from act_ru_task task join act_ru_execution instance on instance.id_ = task.proc_inst_id_)""";

    /**
     * Running and finished ones, for as long as the engine keeps its history. {@code started} is in UTC, without a
     * zone.
     */
    public static final String ALL_INSTANCES = """
            (select business_key_ as number, proc_def_key_ as definition, start_time_ as started, end_act_id_ as end_element
             from act_hi_procinst)""";

    /** Open and finished ones. {@code seconds} is null while it is open. */
    public static final String ALL_TASKS = """
            (select business_key_ as number, task.proc_def_key_ as definition, task_def_key_ as task_element,
                    task.start_time_ at time zone 'UTC' as opened, task.duration_ / 1000.0 as seconds, task.end_time_ is null as open
             from act_hi_taskinst task join act_hi_procinst instance on instance.id_ = task.proc_inst_id_)""";

    private EngineTables() {}

    /** A condition: the business key in this column has an instance, and none that is suspended. */
    public static String isRunning(String column) {
        return "(select bool_and(suspension_state_ = 1) from act_ru_execution where business_key_ = " + column + ")";
    }

    /** A condition: the business key in this column has a row in this subquery. */
    public static String has(String subquery, String column) {
        return "exists (select from " + subquery + " engine where engine.number = " + column + ")";
    }

    /** The name of the staff account in this column, or null. */
    public static String staffName(String column) {
        return "(select first_ from act_id_user where id_ = " + column + ")";
    }
}
