-- Money or a printer's report that arrived while its process could not take it.
create table kept_message (
    id bigint generated always as identity primary key,
    type text not null,
    business_key text not null,
    body text not null,
    kept_at timestamptz not null,
    unique (business_key, type, body)
);

alter table payment
    drop constraint payment_purpose_check,
    add constraint known_purpose check (purpose in ('DUE', 'SURPLUS', 'WRONG_AMOUNT', 'NO_SUCH_ORDER', 'WAITING'));

-- The desk looks through open work for processes that have stopped.
create index open_refunds on refund (refund_no) where status <> 'SUCCEEDED';
create index open_withdrawals on withdrawal (withdrawal_no) where status not in ('SUCCEEDED', 'FAILED');

-- A mobile number's four-digit extension was stored without its separator.
update errand set recipient_phone = overlay(recipient_phone placing '-' from 12 for 0) where recipient_phone ~ '^1[3-9][0-9]{13}$';
update ride set phone = overlay(phone placing '-' from 12 for 0) where phone ~ '^1[3-9][0-9]{13}$';
update courier set phone = overlay(phone placing '-' from 12 for 0) where phone ~ '^1[3-9][0-9]{13}$';
update merchant set phone = overlay(phone placing '-' from 12 for 0) where phone ~ '^1[3-9][0-9]{13}$';

-- A search finds a number with or without its extension.
drop index errand_recipient_phone_idx, ride_phone_idx;
create index errand_phone on errand (split_part(recipient_phone, '-', 1));
create index ride_phone on ride (split_part(phone, '-', 1));
