-- A dispatcher without a row here works on every campus.
create table staff_campus (staff_id text, campus_id text references campus, primary key (staff_id, campus_id));

alter table campus add column enabled boolean not null default true;
alter table merchant add column enabled boolean not null default true;

-- The campus of whatever has this number. Null for what has none, such as a ride or a merchant's own ticket.
create function campus_of(sought text) returns text language plpgsql stable as $$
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
            (select order_no from claim where id = sought),
            sought)),
        (select campus_id from withdrawal join courier on courier.id = substr(wallet, 9)
         where withdrawal_no = sought and wallet like 'COURIER:%'));
end
$$;
