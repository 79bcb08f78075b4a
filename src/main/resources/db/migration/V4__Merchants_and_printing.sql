create table merchant (
    id          text primary key,
    name        text not null,
    phone       text,
    may_reprint boolean not null
);

create table printer (
    merchant_id text not null references merchant,
    id          text not null,
    driver      text not null check (driver in ('PULL', 'ESCPOS', 'FEIE')),
    columns     int not null check (columns between 24 and 64),
    host        text,
    port        int not null check (port between 1 and 65535),
    proof       text not null check (proof in ('PROCESS_ID', 'PAPER_SENSOR')),
    serial      text,
    enabled     boolean not null,
    -- The machine itself, which two merchants may share. Baton does not reach a PULL printer.
    device      text generated always as (
        case driver when 'ESCPOS' then lower(host) || ':' || port::text when 'FEIE' then 'feie/' || serial end) stored,
    primary key (merchant_id, id),
    constraint reachable check (driver = 'PULL' or device is not null)
);

-- Held while a node talks to a device, and for a pause after it was not ready.
create table device_lease (
    device text primary key,
    until  timestamptz not null
);

alter table orders add merchant_id text references merchant;
create index on orders (merchant_id, position) where merchant_id is not null;
alter table errand add items jsonb not null default '[]';

-- A notice or a decision can be about a merchant's own order, or about none.
alter table notice drop constraint notice_order_no_fkey, alter order_no drop not null;
alter table decision alter order_no drop not null;

create table ticket (
    id             bigint generated always as identity primary key,
    merchant_id    text not null references merchant,
    order_no       text not null,
    folded_no      text not null,
    -- Null where the order is the merchant's own.
    baton_order_no text unique references orders,
    content        jsonb not null
);
create unique index one_ticket_per_number on ticket (merchant_id, folded_no, (baton_order_no is null));

create index on ticket (folded_no);

create table print_task (
    id          text primary key,
    position    bigint generated always as identity unique,
    ticket_id   bigint not null references ticket,
    merchant_id text not null,
    printer_id  text not null,
    reprint_of  text references print_task,
    status      text not null check (status in ('PENDING', 'UNKNOWN', 'CONFIRMED', 'NOT_PRINTED')),
    cause       text,
    -- Committed before the first byte leaves. Null means that no paper can have come of this task.
    sent_at     timestamptz,
    vendor_id   text unique,
    expires_at  timestamptz not null,
    deadline_at timestamptz not null,
    created_at  timestamptz not null,
    foreign key (merchant_id, printer_id) references printer
);
create unique index one_original on print_task (ticket_id, printer_id) where reprint_of is null;
create index on print_task (ticket_id);
create index on print_task (merchant_id, position);
create index unsent_tasks on print_task (merchant_id, printer_id, position) where status = 'PENDING' and sent_at is null;
create index on print_task (status, position) where status <> 'CONFIRMED';

create table print_event (
    id         bigint generated always as identity primary key,
    task_id    text not null references print_task,
    type       text not null,
    actor      text not null,
    actor_role text not null,
    cause      text,
    reason     text,
    at         timestamptz not null
);
create index on print_event (task_id, id);
create unique index one_print_ending on print_event (task_id) where type in ('CONFIRMED', 'NOT_PRINTED');

-- A cloud's word that a job has printed. It can come before the sender has stored the job's id.
create table cloud_proof (
    vendor_id text primary key,
    at        timestamptz not null
);
