alter table campus add condition text;

alter table errand
    add size       text not null default 'SMALL',
    add surcharges jsonb not null default '[]';

-- published_by is null for a version that came from the folder of diagrams.
create table surcharge_table (
    version      int primary key,
    dmn          text not null,
    published_by text,
    published_at timestamptz not null
);

-- end_element stays null if an admin has deleted the instance.
create table follow_up (
    follow_up_no text primary key,
    process      text not null,
    order_no     text not null references orders,
    event_seq    int not null,
    diagram      text,
    started_at   timestamptz not null,
    ended_at     timestamptz,
    end_element  text,
    unique (order_no, event_seq, process)
);
create index on follow_up (process, started_at);
create index on follow_up (follow_up_no) where ended_at is null;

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
            (select order_no from follow_up where follow_up_no = sought),
            (select order_no from claim where id = sought),
            sought)),
        (select campus_id from application where application_no = sought),
        (select campus_id from withdrawal join courier on courier.id = substr(wallet, 9)
         where withdrawal_no = sought and wallet like 'COURIER:%'));
end
$$;
