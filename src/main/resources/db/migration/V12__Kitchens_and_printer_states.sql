-- The diagram's element at which an order stands, if that is not its status's own wait.
alter table orders add interim_wait text;

alter table merchant
    add accept_within_seconds int not null default 0 check (accept_within_seconds >= 0),
    add commission_bps        int not null default 0 check (commission_bps between 0 and 10000),
    add open                  boolean not null default true;

alter table errand
    add accept_within_seconds int not null default 0,
    add goods_commission_fen  bigint not null default 0 check (goods_commission_fen between 0 and goods_fen),
    add merchant_accepted_at  timestamptz,
    add ready_at              timestamptz,
    add business_day          date,
    add day_no                int;

create unique index once_only_merchant_events on order_event (order_no, type) where type in ('MERCHANT_ACCEPT', 'READY');

-- The last number that a merchant has given on a day. Its row lock makes concurrent payments take turns.
create table merchant_day (
    merchant_id  text not null references merchant,
    business_day date not null,
    last_no      int not null,
    primary key (merchant_id, business_day)
);

alter table printer
    drop constraint printer_proof_check,
    add constraint known_proof check (proof in ('PROCESS_ID', 'PAPER_SENSOR', 'NONE')),
    -- Null while it prints none.
    add cancel_slips_since timestamptz,
    add state              text not null default 'UNKNOWN' check (state in ('OK', 'OFFLINE', 'NO_PAPER', 'UNKNOWN')),
    add state_since        timestamptz not null default now(),
    -- False once a test ticket has shown that it ignores status requests.
    add answers_status     boolean not null default true;

alter table print_task
    add kind   text not null default 'ORDER' check (kind in ('ORDER', 'CANCELLATION', 'TEST')),
    -- Null unless its order is booked.
    add due_at timestamptz,
    add proof  text;
drop index one_original;
create unique index one_original on print_task (ticket_id, printer_id, kind) where reprint_of is null;

-- Shared by all nodes, since a cloud may issue only a few tokens a day.
create table cloud_token (
    account       text primary key,
    access_token  text,
    refresh_token text,
    day           date not null,
    renewals      int not null default 0,
    paused_until  timestamptz not null
);
