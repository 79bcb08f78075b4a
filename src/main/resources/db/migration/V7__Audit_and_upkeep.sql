create table last_audit (
    only_row boolean primary key default true check (only_row),
    at timestamptz not null,
    findings jsonb not null
);

alter table orders add erased boolean not null default false;
create index to_erase on orders (since) where deadline_at is null and not erased;
create index ticket_with_note on ticket (id) where content ->> 'note' is not null;
alter table errand alter recipient_name drop not null, alter recipient_phone drop not null;
alter table ride alter phone drop not null;

create index act_idx_event_subscr_instance on act_ru_event_subscr (proc_inst_id_);
