-- Terms. An empty object has every rule switched off.

alter table campus add terms jsonb not null default '{}';
alter table errand
    add terms          jsonb not null default '{}',
    add receipt_code   text,
    -- One digest for each request that gave a wrong code, so that a retry is no second try.
    add wrong_codes    text[] not null default '{}' check (cardinality(wrong_codes) <= 5),
    add proof          text check (proof in ('CODE', 'PHOTO', 'DISPATCHER')),
    add goods_cost_fen bigint check (goods_cost_fen >= 0);

create table customer (
    id         text primary key,
    blocked    boolean not null,
    reason     text,
    changed_by text not null,
    changed_at timestamptz not null
);

create table photo (
    id       text primary key,
    order_no text not null references orders,
    taken_by text not null,
    jpeg     bytea not null,
    at       timestamptz not null
);
create index on photo (order_no);
alter table photo alter jpeg set storage external;

-- Charges

alter table orders add adjusted boolean not null default false;

create table charge (
    charge_no   text primary key,
    position    bigint generated always as identity,
    order_no    text not null references orders,
    kind        text not null,
    amount_fen  bigint not null check (amount_fen > 0),
    status      text not null check (status in ('DUE', 'PAID', 'VOID')),
    deadline_at timestamptz not null,
    created_at  timestamptz not null
);
create index on charge (order_no);
create index due_charges on charge (charge_no) where status = 'DUE';
create unique index one_goods_charge on charge (order_no) where kind = 'GOODS';

-- As the provider named it, like order_no. Null for an order's first payment.
alter table payment add charge_no text;
drop index one_due_payment;
create unique index one_due_payment on payment (order_no, coalesce(charge_no, '')) where purpose = 'DUE';

alter table checkout add charge_no text references charge;
drop index one_open_checkout;
create unique index one_open_checkout on checkout (order_no, coalesce(charge_no, '')) where open;

-- Holds and complaints

alter table ledger_entry add held_until timestamptz;
create index held_entries on ledger_entry (wallet, held_until) where held_until is not null;

-- What anyone got from these orders cannot be withdrawn.
create table disputed_order (order_no text primary key references orders);

create table complaint (
    complaint_no text primary key,
    position     bigint generated always as identity,
    order_no     text not null references orders,
    kind         text not null,
    note         text,
    photo_ids    text[] not null,
    status       text not null check (status in ('OPEN', 'UPHELD', 'DISMISSED')),
    created_at   timestamptz not null
);
create index on complaint (order_no);
create unique index one_open_complaint on complaint (order_no) where status = 'OPEN';

alter table decision add details text not null default '{}';

-- Late pick-ups

alter table assignment add missed_deadline timestamptz;
update assignment set missed_deadline = ended_at
where parting = 'TAKEN_AWAY' and exists (
    select from order_event event
    where event.order_no = assignment.order_no and type = 'RELEASE' and actor_role = 'SYSTEM'
      and event.at between ended_at - interval '2 seconds' and ended_at);

create table stray_parcel (
    case_no    text primary key,
    order_no   text not null references orders,
    courier_id text not null references courier,
    status     text not null check (status in ('OPEN', 'CLOSED')),
    created_at timestamptz not null,
    unique (order_no, courier_id)
);
create index open_stray_parcels on stray_parcel (case_no) where status = 'OPEN';

-- The pool card. Errands that are listed now show the default time to pick up.

alter table listing add pickup_point text, add appointment_at timestamptz, add pick_up_within_seconds int;
update listing
set (pickup_point, appointment_at, pick_up_within_seconds) =
    (errand.pickup_point, errand.appointment_at, coalesce(errand.pick_up_within_seconds, 1800))
from errand where errand.order_no = listing.order_no;
