create table app_settings (
    only_row boolean primary key default true check (only_row),
    settings jsonb not null
);

-- Only the digest of a link's code is kept. "used_by" lets the one who used it ask again for a lost answer.
create table sign_in_link (
    digest      text primary key,
    holder      text not null,
    obtained_by text not null,
    revocations int not null,
    expires_at  timestamptz not null,
    used_by     text
);

-- The same WeChat user in the operator's other apps. Withdrawals go to the user in wechat_link.
create table wechat_alias (
    role    text not null,
    subject text not null,
    app_id  text not null,
    openid  text not null,
    primary key (role, openid),
    unique (role, subject, app_id),
    foreign key (role, subject) references wechat_link (role, subject) on delete cascade
);
create index on wechat_link (union_id) where union_id is not null;

alter table checkout add app_id text;
alter table listing add details jsonb;
alter table merchant add address text;

create table address (
    customer_id text not null,
    id          text not null,
    content     jsonb not null,
    saved_at    timestamptz not null,
    primary key (customer_id, id)
);

create table rating (
    order_no    text primary key references orders,
    stars       int not null check (stars between 1 and 5),
    courier_id  text not null,
    merchant_id text
);
create index on rating (courier_id) include (stars);
create index on rating (merchant_id) include (stars) where merchant_id is not null;

-- The name and the phone are erased some time after the decision.
create table application (
    application_no text primary key,
    applicant      text not null,
    kind           text not null check (kind in ('RIDER', 'DRIVER')),
    campus_id      text references campus,
    name           text,
    phone          text,
    status         text not null check (status in ('OPEN', 'APPROVED', 'REJECTED')),
    reason         text,
    courier_id     text references courier check ((courier_id is not null) = (status = 'APPROVED')),
    created_at     timestamptz not null
);
create index on application (applicant, created_at);
create unique index one_live_application on application (applicant) where status <> 'REJECTED';

create table application_photo (
    id             text primary key,
    applicant      text not null,
    application_no text references application,
    jpeg           bytea not null,
    at             timestamptz not null
);
create index on application_photo (applicant);
alter table application_photo alter jpeg set storage external;

create or replace function campus_of(sought text) returns text language plpgsql stable as $$
declare
    campus text;
begin
    select campus_id into campus from orders join errand using (order_no) where upper(orders.order_no) = upper(sought);
    if found then
        return campus;
    end if;
    sought := coalesce(
        (select business_key_ from act_ru_task task join act_ru_execution instance on instance.id_ = task.proc_inst_id_
         where task.id_ = sought),
        (select subject from decision where task_id = sought),
        sought);
    return coalesce(
        (select campus_id from errand where order_no = coalesce(
            (select baton_order_no from print_task task join ticket on ticket.id = ticket_id where task.id = sought),
            (select known_order_no from payment where review_no = sought or transaction_id = sought limit 1),
            (select known_order_no from refund join payment using (transaction_id) where refund_no = sought),
            (select order_no from charge where charge_no = sought),
            (select order_no from complaint where complaint_no = sought),
            (select order_no from stray_parcel where case_no = sought),
            (select order_no from errand where cancel_no = sought),
            (select order_no from claim where id = sought),
            sought)),
        (select campus_id from application where application_no = sought),
        (select campus_id from withdrawal join courier on courier.id = substr(wallet, 9)
         where withdrawal_no = sought and wallet like 'COURIER:%'));
end
$$;
