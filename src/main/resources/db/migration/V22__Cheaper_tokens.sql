-- The same foreign keys, as RESTRICT. With NO ACTION, PostgreSQL first looks for another execution of the same id,
-- eleven times for each one that a token leaves. None of these keys is deferrable, so both refuse the same deletions.
alter table act_ru_event_subscr
    drop constraint act_fk_event_exec,
    add constraint act_fk_event_exec foreign key (execution_id_) references act_ru_execution on delete restrict;
alter table act_ru_execution
    drop constraint act_fk_exe_parent,
    add constraint act_fk_exe_parent foreign key (parent_id_) references act_ru_execution on delete restrict,
    drop constraint act_fk_exe_procinst,
    add constraint act_fk_exe_procinst foreign key (proc_inst_id_) references act_ru_execution on delete restrict,
    drop constraint act_fk_exe_super,
    add constraint act_fk_exe_super foreign key (super_exec_) references act_ru_execution on delete restrict;
alter table act_ru_ext_task
    drop constraint act_fk_ext_task_exe,
    add constraint act_fk_ext_task_exe foreign key (execution_id_) references act_ru_execution on delete restrict;
alter table act_ru_incident
    drop constraint act_fk_inc_exe,
    add constraint act_fk_inc_exe foreign key (execution_id_) references act_ru_execution on delete restrict,
    drop constraint act_fk_inc_procinst,
    add constraint act_fk_inc_procinst foreign key (proc_inst_id_) references act_ru_execution on delete restrict;
alter table act_ru_task
    drop constraint act_fk_task_exe,
    add constraint act_fk_task_exe foreign key (execution_id_) references act_ru_execution on delete restrict,
    drop constraint act_fk_task_procinst,
    add constraint act_fk_task_procinst foreign key (proc_inst_id_) references act_ru_execution on delete restrict;
alter table act_ru_variable
    drop constraint act_fk_var_exe,
    add constraint act_fk_var_exe foreign key (execution_id_) references act_ru_execution on delete restrict,
    drop constraint act_fk_var_procinst,
    add constraint act_fk_var_procinst foreign key (proc_inst_id_) references act_ru_execution on delete restrict;

-- Only an instance's root has a business key, and only a start event's subscription is looked up by its name.
drop index act_idx_exec_buskey, act_idx_event_subscr_evt_name;
create index act_idx_exec_buskey on act_ru_execution (business_key_) where business_key_ is not null;
create index act_idx_event_subscr_evt_name on act_ru_event_subscr (event_name_) where execution_id_ is null;
