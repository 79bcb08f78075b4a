-- These columns are almost always null, and each token that moved wrote those nulls into their indexes.
-- A search for a value, a foreign key's check included, uses the smaller index as before.
drop index act_idx_exec_tenant_id, act_idx_exe_super, act_idx_event_subscr_config_,
    act_idx_event_subscr_tenant_id, act_idx_job_tenant_id, act_idx_job_exception,
    act_idx_hi_pro_inst_tenant_id, act_idx_hi_pro_inst_rm_time, act_idx_hi_pro_rst_pro_inst_id;

create index act_idx_exec_tenant_id on act_ru_execution (tenant_id_) where tenant_id_ is not null;
create index act_idx_exe_super on act_ru_execution (super_exec_) where super_exec_ is not null;
create index act_idx_event_subscr_config_ on act_ru_event_subscr (configuration_) where configuration_ is not null;
create index act_idx_event_subscr_tenant_id on act_ru_event_subscr (tenant_id_) where tenant_id_ is not null;
create index act_idx_job_tenant_id on act_ru_job (tenant_id_) where tenant_id_ is not null;
create index act_idx_job_exception on act_ru_job (exception_stack_id_) where exception_stack_id_ is not null;
create index act_idx_hi_pro_inst_tenant_id on act_hi_procinst (tenant_id_) where tenant_id_ is not null;
create index act_idx_hi_pro_inst_rm_time on act_hi_procinst (removal_time_) where removal_time_ is not null;
create index act_idx_hi_pro_rst_pro_inst_id on act_hi_procinst (restarted_proc_inst_id_) where restarted_proc_inst_id_ is not null;
