alter table merchant
    add campus_ids    text[] not null default '{}',
    add opening_hours jsonb not null default '{"hours": [], "holidays": []}',
    add paused_until  timestamptz,
    add day_ends_at   text not null default '00:00',
    add min_order_fen bigint not null default 0 check (min_order_fen >= 0);

create table dish_photo (
    id          text primary key,
    merchant_id text not null references merchant,
    jpeg        bytea not null,
    position    bigint generated always as identity
);
create index on dish_photo (merchant_id);
alter table dish_photo alter jpeg set storage external;

create table dish (
    merchant_id text not null references merchant,
    dish_id     text not null,
    name        text not null,
    -- Without case, width or spaces, for the search.
    folded_name text not null,
    price_fen   bigint not null check (price_fen >= 0),
    category    text,
    photo_id    text references dish_photo,
    options     jsonb not null,
    daily_stock int check (daily_stock >= 0),
    sold_out    boolean not null,
    enabled     boolean not null,
    position    bigint generated always as identity,
    primary key (merchant_id, dish_id)
);
create index on dish (photo_id) where photo_id is not null;

-- One row for each line of an order from a menu, until that order is cancelled. A dish's stock is counted from these.
-- "daily_stock" and "price_fen" are the dish's when the row was written, for the audit.
create table portion (
    order_no     text not null references orders,
    line         int not null,
    merchant_id  text not null,
    dish_id      text not null,
    business_day date not null,
    quantity     int not null check (quantity > 0),
    daily_stock  int,
    price_fen    bigint not null,
    position     bigint generated always as identity,
    primary key (order_no, line)
);
create index on portion (merchant_id, business_day, dish_id) include (quantity);

create index on errand (business_day) where business_day is not null;
