-- The constraints here hold even where the Java is wrong.

create function refuse_change() returns trigger language plpgsql as $$
begin
    raise exception '% is append-only', tg_table_name using errcode = 'restrict_violation';
end $$;

-- Engine

create index act_idx_job_duedate on act_ru_job (duedate_);

create table decision (
    task_id    text primary key,
    kind       text not null,
    order_no   text not null,
    subject    text not null,
    outcome    text not null,
    reason     text not null,
    actor      text not null,
    actor_role text not null,
    at         timestamptz not null
);
create index on decision (order_no);

-- Access, keys and the outbox

create table signing_key (
    only_row boolean primary key default true check (only_row),
    secret   bytea not null
);

create table request_key (
    caller      text not null,
    key         text not null,
    fingerprint text not null,
    subject     text not null,
    created_at  timestamptz not null,
    primary key (caller, key)
);

create table outbox (
    position   bigint generated always as identity primary key,
    id         uuid not null unique default gen_random_uuid(),
    channel    text not null,
    address    text not null,
    type       text not null,
    subject    text not null,
    body       text not null,
    state      text not null default 'PENDING' check (state in ('PENDING', 'SENT', 'DEAD', 'WITHDRAWN')),
    attempts   int not null default 0,
    error      text,
    created_at timestamptz not null,
    due_at     timestamptz not null
);
create index outbox_due on outbox (channel, address, due_at, position) where state = 'PENDING';
create index outbox_unsent on outbox (subject) where state in ('PENDING', 'DEAD');
create index outbox_dead on outbox (channel, address, position) where state = 'DEAD';

create table webhook (
    id      text primary key,
    url     text not null,
    types   text[] not null,
    enabled boolean not null,
    secret  text not null
);

-- Campuses and couriers

create table campus (
    id                     text primary key,
    name                   text not null,
    buildings              jsonb not null,
    base_fee_fen           bigint not null check (base_fee_fen >= 0),
    per_extra_parcel_fen   bigint not null check (per_extra_parcel_fen >= 0),
    commission_bps         int not null check (commission_bps between 0 and 10000),
    pick_up_within_seconds int not null check (pick_up_within_seconds >= 0)
);
create unique index campus_id_in_any_case on campus (lower(id));

create table courier (
    id                  text primary key,
    name                text not null,
    phone               text not null,
    kind                text not null check (kind in ('RIDER', 'DRIVER')),
    campus_id           text references campus,
    approved            boolean not null,
    enabled             boolean not null,
    takes_online_orders boolean not null,
    account_blocked     boolean not null,
    capacity            int not null check (capacity > 0),
    online              boolean not null default false,
    lng                 double precision,
    lat                 double precision,
    position_at         timestamptz
);

-- Orders

create table orders (
    order_no    text primary key,
    position    bigint generated always as identity unique,
    kind        text not null,
    customer_id text not null,
    amount_fen  bigint not null check (amount_fen > 0),
    status      text not null,
    courier_id  text references courier,
    since       timestamptz not null,
    deadline_at timestamptz,
    event_count int not null default 0,
    created_at  timestamptz not null,
    constraint status_of_its_kind check (
        kind = 'ERRAND' and status in ('CREATED', 'PAID', 'ACCEPTED', 'PICKED', 'DELIVERED', 'COMPLETED', 'CANCELLED', 'FAILED')),
    constraint courier_fits_status check (
        status in ('CANCELLED', 'FAILED') or (courier_id is null) = (status in ('CREATED', 'PAID'))),
    constraint open_order_has_deadline check ((deadline_at is null) = (status in ('COMPLETED', 'CANCELLED', 'FAILED')))
);
create unique index order_no_in_any_case on orders (upper(order_no));
create index on orders (customer_id, position);
create index on orders (courier_id, position) where courier_id is not null;

create table order_event (
    order_no    text not null references orders,
    seq         int not null,
    type        text not null,
    from_status text,
    to_status   text not null,
    actor       text not null,
    actor_role  text not null,
    at          timestamptz not null,
    occurred_at timestamptz not null,
    data        jsonb not null,
    primary key (order_no, seq)
);
create unique index once_only_events on order_event (order_no, type) where type in ('CREATE', 'PAY', 'PICKUP', 'SORT', 'DELIVER');
create unique index one_ending on order_event (order_no)
    where to_status in ('COMPLETED', 'CANCELLED', 'FAILED') and from_status <> to_status;
-- What people typed may be erased one day; what happened may not.
create trigger append_only before delete or update of order_no, seq, type, from_status, to_status, actor, actor_role, at
    on order_event for each statement execute function refuse_change();

create table refusal (
    id           bigint generated always as identity primary key,
    order_no     text not null references orders,
    message      text not null,
    code         text not null,
    detail_zh    text not null,
    detail_en    text not null,
    order_status text not null,
    actor        text not null,
    actor_role   text not null,
    at           timestamptz not null,
    data         jsonb not null
);
create index on refusal (order_no, id);

-- Grab

create table listing (
    order_no    text primary key references orders,
    position    bigint generated always as identity,
    campus_id   text not null references campus,
    stage       text check (stage in ('POOL')),
    summary_zh  text not null,
    summary_en  text not null,
    earning_fen bigint not null,
    listed_at   timestamptz not null
);
create index on listing (campus_id, position);

create table assignment (
    id         bigint generated always as identity primary key,
    order_no   text not null references orders,
    courier_id text not null references courier,
    began_at   timestamptz not null,
    ended_at   timestamptz,
    parting    text check (parting in ('FINISHED', 'GAVE_BACK', 'TAKEN_AWAY')),
    check ((parting is null) = (ended_at is null))
);
create unique index one_live_assignment on assignment (order_no) where parting is null;
create index on assignment (order_no, courier_id);
create index courier_load on assignment (courier_id) where parting is null;

-- Errands

create table handover_batch (
    id          bigint generated always as identity primary key,
    courier_id  text not null references courier,
    campus_id   text not null references campus,
    building_id text not null,
    carried     int not null check (carried >= 0),
    opened_at   timestamptz not null
);
create unique index one_open_batch on handover_batch (courier_id, campus_id, building_id) where carried > 0;
create index on handover_batch (courier_id, id);

create table errand (
    order_no               text primary key references orders,
    type                   text not null check (type in ('PICKUP', 'BUY', 'ERRAND')),
    campus_id              text not null references campus,
    building_id            text not null,
    building_name          text not null,
    pickup_point           text not null,
    parcel_count           int not null check (parcel_count between 1 and 20),
    pickup_code            text,
    recipient_name         text not null,
    recipient_phone        text not null,
    recipient_room         text,
    note                   text,
    fee_fen                bigint not null check (fee_fen >= 0),
    tip_fen                bigint not null check (tip_fen >= 0),
    goods_fen              bigint not null check (goods_fen >= 0),
    commission_fen         bigint not null check (commission_fen between 0 and fee_fen),
    appointment_at         timestamptz,
    pick_up_within_seconds int check (pick_up_within_seconds > 0),
    batch_id               bigint references handover_batch,
    sorted                 boolean not null default false,
    contact_attempts       int not null default 0 check (contact_attempts >= 0),
    storage_place          text,
    settlement_held        boolean not null default false
);
create index on errand (batch_id) where batch_id is not null;

-- Notices

create table feed (
    recipient text primary key,
    length    bigint not null
);

create table notice (
    recipient text not null,
    position  bigint not null,
    type      text not null,
    order_no  text not null references orders,
    text_zh   text not null,
    text_en   text not null,
    resent    boolean not null,
    at        timestamptz not null,
    primary key (recipient, position)
);
create unique index one_delivery_notice on notice (order_no) where type = 'errand.delivered' and not resent;

-- Money

create table payment (
    id             bigint generated always as identity primary key,
    transaction_id text not null unique,
    -- As the provider named it: money for an order that does not exist is recorded too.
    order_no       text not null,
    known_order_no text generated always as (case when purpose <> 'NO_SUCH_ORDER' then order_no end) stored references orders,
    amount_fen     bigint not null check (amount_fen > 0),
    refunded_fen   bigint not null default 0,
    purpose        text not null check (purpose in ('DUE', 'SURPLUS', 'WRONG_AMOUNT', 'NO_SUCH_ORDER')),
    review_no      text unique,
    at             timestamptz not null,
    constraint refunds_within_payment check (refunded_fen between 0 and amount_fen)
);
create index on payment (known_order_no);
create unique index one_due_payment on payment (order_no) where purpose = 'DUE';

create table refund (
    id             bigint generated always as identity primary key,
    refund_no      text not null unique,
    transaction_id text not null references payment (transaction_id),
    amount_fen     bigint not null check (amount_fen > 0),
    status         text not null check (status in ('PENDING', 'UNKNOWN', 'FAILED', 'SUCCEEDED')),
    attempts       int not null default 0,
    deadline_at    timestamptz not null,
    created_at     timestamptz not null
);
create index on refund (transaction_id);

create function count_refund() returns trigger language plpgsql as $$
begin
    update payment set refunded_fen = refunded_fen + new.amount_fen where transaction_id = new.transaction_id;
    return null;
end $$;
create trigger count_refund after insert on refund for each row execute function count_refund();
create trigger fixed_amount before delete or update of transaction_id, amount_fen
    on refund for each statement execute function refuse_change();

create table wallet (
    account       text primary key,
    available_fen bigint not null,
    reserved_fen  bigint not null default 0 check (reserved_fen >= 0)
);

create table ledger_entry (
    id           bigint generated always as identity primary key,
    kind         text not null,
    reference    text not null,
    order_no     text,
    from_account text not null,
    to_account   text not null,
    amount_fen   bigint not null check (amount_fen > 0),
    -- A person's account is ROLE:id. Money never moves straight from one person to another.
    wallet       text generated always as (
        case when to_account like '%:%' then to_account when from_account like '%:%' then from_account end) stored,
    at           timestamptz not null,
    unique (kind, reference),
    constraint two_sides check (from_account <> to_account and not (from_account like '%:%' and to_account like '%:%')),
    constraint one_earning_per_order check (kind not in ('EARNING', 'GOODS', 'COMMISSION') or reference is not distinct from order_no)
);
create index on ledger_entry (wallet, id) where wallet is not null;
create index on ledger_entry (order_no);
create trigger append_only before update or delete or truncate on ledger_entry for each statement execute function refuse_change();

create function keep_wallet() returns trigger language plpgsql as $$
begin
    insert into wallet (account, available_fen)
    values (new.wallet, case when new.to_account = new.wallet then new.amount_fen else -new.amount_fen end)
    on conflict (account) do update set available_fen = wallet.available_fen + excluded.available_fen;
    return null;
end $$;
create trigger keep_wallet after insert on ledger_entry for each row when (new.wallet is not null) execute function keep_wallet();
