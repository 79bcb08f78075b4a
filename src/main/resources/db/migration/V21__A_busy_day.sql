-- Names match in any case and width, and with or without spaces. Not normalize(), which fails unless the database is in UTF-8.
create function as_typed(name text) returns text language sql immutable strict parallel safe
return lower(translate(name,
    '！＂＃＄％＆＇（）＊＋，－．／０１２３４５６７８９：；＜＝＞？＠ＡＢＣＤＥＦＧＨＩＪＫＬＭＮＯＰＱＲＳＴＵＶＷＸＹＺ［＼］＾＿｀ａｂｃｄｅｆｇｈｉｊｋｌｍｎｏｐｑｒｓｔｕｖｗｘｙｚ｛｜｝～　  ',
    '!"#$%&''()*+,-./0123456789:;<=>?@ABCDEFGHIJKLMNOPQRSTUVWXYZ[\]^_`abcdefghijklmnopqrstuvwxyz{|}~'));

drop index errand_recipient_name_idx;
create index errand_recipient on errand (as_typed(recipient_name));

alter table track_point add received_at timestamptz;

create index printer_tests on print_task (merchant_id, printer_id, position) where kind = 'TEST';

-- Set once WeChat has been told that the order is booked for later.
alter table shipping_report add promised_for timestamptz;

-- What WeChat itself has paid back of each payment, and what it has taken on and not finished.
create view refunded_there as
select transaction_id,
    coalesce(sum(amount_fen) filter (where status = 'SUCCEEDED'
        and not exists (select from decision where subject = refund_no and outcome = 'REFUNDED')), 0) as done_fen,
    coalesce(sum(amount_fen) filter (where status = 'PENDING'), 0) as pending_fen
from refund group by transaction_id;

-- Reports were dropped as soon as a refund was asked for. Where WeChat never made it, the money is still frozen.
update shipping_report report set state = 'DUE'
from payment join refunded_there using (transaction_id)
where payment.transaction_id = report.transaction_id and state = 'NOT_NEEDED' and refunded_fen = amount_fen and done_fen + pending_fen < amount_fen
    and app_id in (select app_id from shipping_report where state in ('DUE', 'REFUSED', 'REPORTED'));

-- One node at a time reads an official account's followers.
create table follower_reading (
    app_id text primary key,
    due_at timestamptz not null,
    remark text
);
