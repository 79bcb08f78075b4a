-- The same rules, as a trigger. PostgreSQL parses and plans a table's checks again for each statement, which was over
-- half the cost of moving an order. A function is parsed once for each connection.
create function check_order() returns trigger language plpgsql as $$
declare
    ended  boolean := new.status in ('COMPLETED', 'CANCELLED', 'FAILED');
    broken text := case
        when not (ended
            or (new.kind = 'ERRAND' and new.status in ('CREATED', 'PAID', 'ACCEPTED', 'PICKED', 'DELIVERED'))
            or (new.kind = 'RIDE' and new.status in ('BOOKED', 'DISPATCHING', 'AWAIT_CAR', 'IN_SERVICE', 'IN_REVIEW', 'AWAIT_PAYMENT')))
            then 'status_of_its_kind'
        when new.status not in ('CANCELLED', 'FAILED')
            and (new.courier_id is null) <> (new.status in ('CREATED', 'PAID', 'BOOKED', 'DISPATCHING'))
            then 'courier_fits_status'
        when (new.deadline_at is null) <> ended then 'open_order_has_deadline'
        -- A ride has no amount until it is finished.
        when new.amount_fen < 0 or (new.amount_fen = 0 and (new.kind <> 'RIDE' or new.status in ('AWAIT_PAYMENT', 'COMPLETED')))
            then 'amount_fits_status'
        when new.owed and new.status <> 'FAILED' then 'owed_only_if_failed'
    end;
begin
    if broken is not null then
        raise check_violation using message = format('order %s violates check %s', new.order_no, broken), constraint = broken;
    end if;
    return null;
end $$;

create trigger check_order after insert or update on orders for each row execute function check_order();

alter table orders
    drop constraint status_of_its_kind,
    drop constraint courier_fits_status,
    drop constraint open_order_has_deadline,
    drop constraint amount_fits_status,
    drop constraint orders_check;

-- A row of an instance also has a key to its execution, and each execution has one to its parent. Those keys already keep
-- the instance from being deleted under it. These four were checked again for each execution that a token left.
alter table act_ru_execution drop constraint act_fk_exe_procinst;
alter table act_ru_incident drop constraint act_fk_inc_procinst;
alter table act_ru_task drop constraint act_fk_task_procinst;
alter table act_ru_variable drop constraint act_fk_var_procinst;

-- The first is the start of act_idx_job_handler. The others serve a filter by root instance, which Baton does not use.
drop index act_idx_job_handler_type, act_idx_job_root_procinst, act_idx_exe_root_pi;
