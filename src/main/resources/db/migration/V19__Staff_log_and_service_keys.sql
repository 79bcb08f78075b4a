create table staff_action (
    id         bigint generated always as identity primary key,
    at         timestamptz not null,
    staff_id   text not null,
    kind       text not null,
    action     text not null,
    subject    text not null,
    order_no   text,
    amount_fen bigint,
    reason     text,
    before     jsonb,
    after      jsonb
);
create index on staff_action (at);
create index on staff_action (staff_id, id);
create index on staff_action (subject, id);
create index on staff_action (order_no) where order_no is not null;

-- A reason is erased with its order's personal data.
create trigger append_only before delete or truncate or update of at, staff_id, kind, action, subject, amount_fen, before, after
    on staff_action for each statement execute function refuse_change();

-- That table kept the name of whoever changed a record last, and not their id.
insert into staff_action (at, staff_id, kind, action, subject)
select changed_at, coalesce((select min(id_) from act_id_user where first_ = changed_by), changed_by), 'SETTING', 'CHANGED', path
from record_change order by changed_at;
drop table record_change;

create table service_key (
    id            text primary key,
    name          text not null,
    enabled       boolean not null,
    topics        text[] not null,
    secret_sha256 text not null unique
);

-- How often the tokens of a person or of a service key have been ended.
create table revocation (
    holder text primary key,
    times  int not null
);
