alter table payment
    add provider text not null default 'CASHIER' check (provider in ('CASHIER', 'WECHAT')),
    -- By the provider's clock, which decides the bill that it falls into.
    add paid_at timestamptz;
update payment set paid_at = at;
alter table payment alter paid_at set not null;
create index on payment (paid_at);

alter table refund
    add failures int not null default 0,
    -- A provider repeats itself, and an old failure must not end the next attempt.
    add failure_notices text[] not null default '{}',
    add accepted_at timestamptz;
create index on refund ((coalesce(accepted_at, created_at)));

-- A payment that the customer has begun at WeChat.
create table checkout (
    trade_no text primary key,
    order_no text not null references orders,
    open boolean not null default true,
    called_in_at timestamptz
);
create index on checkout (order_no);
create unique index one_open_checkout on checkout (order_no) where open;

-- Withdrawals

create table withdrawal (
    withdrawal_no text primary key,
    position bigint generated always as identity unique,
    wallet text not null references wallet,
    payee_name text not null,
    provider text not null check (provider in ('CASHIER', 'WECHAT')),
    address text not null,
    amount_fen bigint not null check (amount_fen > 0),
    status text not null check (status in ('IN_REVIEW', 'PENDING', 'AWAITING_CONFIRMATION', 'UNKNOWN', 'SUCCEEDED', 'FAILED')),
    confirmation jsonb,
    -- Null until the provider is asked.
    deadline_at timestamptz,
    created_at timestamptz not null
);
create index on withdrawal (wallet, position);
create trigger fixed_terms before delete or update of withdrawal_no, wallet, provider, address, amount_fen
    on withdrawal for each statement execute function refuse_change();

create unique index one_end_of_a_reserve on ledger_entry (reference) where from_account = 'RESERVED';

create function keep_reserve() returns trigger language plpgsql as $$
declare
    remaining bigint;
begin
    update wallet
    set reserved_fen = reserved_fen + case when new.to_account = 'RESERVED' then new.amount_fen else -new.amount_fen end
    where account = (select wallet from ledger_entry where kind = 'WITHDRAWAL' and reference = new.reference)
    returning available_fen into strict remaining;
    if new.to_account = 'RESERVED' and remaining < 0 then
        raise exception 'A withdrawal may not overdraw its wallet' using errcode = 'check_violation';
    end if;
    return null;
end $$;
-- Triggers fire in the order of their names, so this one sees what keep_wallet has done.
create trigger keep_wallet_reserve after insert on ledger_entry
    for each row when ('RESERVED' in (new.from_account, new.to_account)) execute function keep_reserve();

-- Bills

create table bill_day (day date primary key);

create table reconciliation (
    id bigint generated always as identity primary key,
    fingerprint text not null unique,
    first_day date not null,
    last_day date not null,
    row_count int not null,
    differences jsonb not null,
    at timestamptz not null
);

-- Every payment and refund that any bill has shown.
create table billed (
    movement text not null check (movement in ('PAYMENT', 'REFUND')),
    number text not null,
    primary key (movement, number)
);

create table difference (
    id bigint generated always as identity primary key,
    kind text not null,
    number text not null,
    order_no text,
    ours_fen bigint,
    theirs_fen bigint,
    found_at timestamptz not null,
    settled_by text,
    settled_at timestamptz,
    reason text,
    unique (kind, number)
);
create index open_differences on difference (id) where settled_at is null;
create index on decision (subject);

create table wechat_link (
    role text not null check (role in ('CUSTOMER', 'COURIER', 'MERCHANT')),
    openid text not null,
    subject text not null,
    primary key (role, openid),
    unique (role, subject)
);
