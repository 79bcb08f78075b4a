-- A ride has no amount until it is finished.
alter table orders
    drop constraint orders_amount_fen_check,
    drop constraint status_of_its_kind,
    drop constraint courier_fits_status,
    add constraint amount_fits_status check (
        amount_fen > 0 or (amount_fen = 0 and kind = 'RIDE' and status not in ('AWAIT_PAYMENT', 'COMPLETED'))),
    add constraint status_of_its_kind check (
        status in ('COMPLETED', 'CANCELLED', 'FAILED')
        or (kind = 'ERRAND' and status in ('CREATED', 'PAID', 'ACCEPTED', 'PICKED', 'DELIVERED'))
        or (kind = 'RIDE' and status in ('DISPATCHING', 'AWAIT_CAR', 'IN_SERVICE', 'AWAIT_PAYMENT'))),
    add constraint courier_fits_status check (
        status in ('CANCELLED', 'FAILED') or (courier_id is null) = (status in ('CREATED', 'PAID', 'DISPATCHING')));

create unique index once_only_ride_events on order_event (order_no, type) where type in ('START', 'FINISH');

create table ride_tariff (
    only_row        boolean primary key default true check (only_row),
    base_fee_fen    bigint not null check (base_fee_fen > 0),
    included_meters int not null check (included_meters >= 0),
    per_km_fen      bigint not null check (per_km_fen >= 0),
    commission_bps  int not null check (commission_bps between 0 and 10000)
);

create table ride (
    order_no             text primary key references orders,
    pickup_lng           double precision not null,
    pickup_lat           double precision not null,
    pickup_address       text not null,
    destination_lng      double precision not null,
    destination_lat      double precision not null,
    destination_address  text not null,
    phone                text not null,
    preferred_courier_id text references courier,
    -- The tariff as it stood when the ride was ordered.
    base_fee_fen         bigint not null check (base_fee_fen > 0),
    included_meters      int not null check (included_meters >= 0),
    per_km_fen           bigint not null check (per_km_fen >= 0),
    commission_bps       int not null check (commission_bps between 0 and 10000),
    distance_meters      int check (distance_meters >= 0)
);

create index driver_position on courier using gist (point(lng, lat)) where online and kind = 'DRIVER';
create index rider_campus on courier (campus_id) where online and kind = 'RIDER';

alter table listing
    alter campus_id drop not null,
    alter earning_fen drop not null,
    drop constraint listing_stage_check,
    add constraint known_stage check (stage in ('PREFERRED', 'NEARBY', 'POOL')),
    add lng double precision,
    add lat double precision,
    add preferred_id text,
    add leased_to text,
    add leased_until timestamptz,
    add constraint on_a_campus_or_at_a_point check ((campus_id is null) = (lng is not null and lat is not null));
create index listing_position on listing using gist (point(lng, lat)) where campus_id is null;

create table claim (
    id         text primary key,
    order_no   text not null references orders,
    courier_id text not null references courier,
    status     text not null check (status in ('PENDING', 'WON', 'LOST')),
    code       text,
    made_at    timestamptz not null,
    decided_at timestamptz,
    check ((code is not null) = (status = 'LOST')),
    check ((decided_at is null) = (status = 'PENDING'))
);
create unique index one_pending_claim on claim (courier_id) where status = 'PENDING';
create index on claim (order_no, courier_id);
