alter table orders
    drop constraint status_of_its_kind,
    drop constraint courier_fits_status,
    add constraint status_of_its_kind check (
        status in ('COMPLETED', 'CANCELLED', 'FAILED')
        or (kind = 'ERRAND' and status in ('CREATED', 'PAID', 'ACCEPTED', 'PICKED', 'DELIVERED'))
        or (kind = 'RIDE' and status in ('BOOKED', 'DISPATCHING', 'AWAIT_CAR', 'IN_SERVICE', 'IN_REVIEW', 'AWAIT_PAYMENT'))),
    add constraint courier_fits_status check (
        status in ('CANCELLED', 'FAILED') or (courier_id is null) = (status in ('CREATED', 'PAID', 'BOOKED', 'DISPATCHING'))),
    -- A fare that was written off and is still unpaid.
    add owed boolean not null default false check (not owed or status = 'FAILED');

update orders set owed = true
where kind = 'RIDE' and status = 'FAILED' and amount_fen > 0
  and exists (select from order_event where order_event.order_no = orders.order_no and type = 'WRITE_OFF');

-- An empty object has every rule switched off.
alter table ride_tariff add terms jsonb not null default '{}';

alter table ride
    add terms          jsonb not null default '{}',
    add appointment_at timestamptz,
    add plate          text,
    -- The present driver's arrival.
    add arrived_at     timestamptz,
    add started_at     timestamptz,
    add finished_at    timestamptz,
    add extras_fen     bigint not null default 0 check (extras_fen >= 0),
    -- The lines as billed.
    add fare           jsonb,
    -- Its instance runs on the diagram that has no arrival and no problem reports.
    add first_diagram  boolean not null default true;
alter table ride alter first_diagram set default false;

update ride
set started_at  = (select at from order_event where order_no = ride.order_no and type = 'START'),
    finished_at = (select at from order_event where order_no = ride.order_no and type = 'FINISH'),
    fare        = case when distance_meters is not null then jsonb_build_object('lines', (
        select jsonb_agg(jsonb_build_object('kind', kind, 'amountFen', fen) order by kind)
        from (values ('BASE', base_fee_fen), ('DISTANCE', orders.amount_fen - base_fee_fen)) line (kind, fen)
        where fen > 0)) end
from orders where orders.order_no = ride.order_no;

create unique index one_cancel_fee on charge (order_no) where kind = 'CANCEL_FEE';

-- A trade that is being closed because its amount or its order has changed. A new one may be open beside it.
alter table checkout add superseded boolean not null default false;
update checkout set superseded = true
where called_in_at is not null and order_no in (select order_no from orders where owed);
drop index one_open_checkout;
create unique index one_open_checkout on checkout (order_no, coalesce(charge_no, '')) where open and not superseded;

-- Tracks have no foreign keys, whose checks would lock the order's row and the courier's.
create table track (
    order_no text primary key,
    points   int not null
);

create table track_point (
    order_no   text not null,
    courier_id text not null,
    at         timestamptz not null,
    lng        double precision not null,
    lat        double precision not null,
    primary key (order_no, courier_id, at)
);
