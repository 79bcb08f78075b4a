create table disabled_staff (id text primary key);

-- Who last changed a record in Set-up, by its path in the API.
create table record_change (path text primary key, changed_by text not null, changed_at timestamptz not null);

-- What a caller on the phone knows: the end of a number, or a name.
create index order_no_ending on orders (right(upper(order_no), 4));
create index errand_phone_ending on errand (right(split_part(recipient_phone, '-', 1), 4));
create index ride_phone_ending on ride (right(split_part(phone, '-', 1), 4));
create index on errand (recipient_name);
