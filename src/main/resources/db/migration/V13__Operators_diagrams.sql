-- The engine's id of the definition, where that has steps or times of the operator's own.
alter table orders add diagram text;
alter table print_task add diagram text, add interim_wait text;
create index orders_at_interim_waits on orders (deadline_at) where interim_wait is not null;

-- A row for each interim wait that an order or a ticket reaches, and for the wait after it. Others write nothing here.
create table wait_visit (
    id           bigint generated always as identity primary key,
    business_key text not null,
    element_id   text not null,
    own          boolean not null,
    at           timestamptz not null
);
create index on wait_visit (business_key, id);
