-- A link without an app is from the time of a single mini-program, and belongs to baton.wechat.app-id.
alter table wechat_link add app_id text, add union_id text, add pool_told_at timestamptz;

-- The official account's followers. The union id is the same person's in the mini-programs.
create table wechat_follower (openid text primary key, union_id text);
create index on wechat_follower (union_id);

-- WeChat's last word about a template, until a message on it goes through.
create table template_refusal (template_id text primary key, remark text not null);

alter table withdrawal add fail_reason text, add advice_zh text, add advice_en text;
create index wechat_withdrawals on withdrawal (created_at) where provider = 'WECHAT';

create table shipping_report (
    transaction_id text primary key references payment (transaction_id),
    app_id         text not null,
    openid         text not null,
    state          text not null default 'NEW' check (state in ('NEW', 'DUE', 'REFUSED', 'REPORTED', 'NOT_NEEDED')),
    -- Fixed before the first attempt: WeChat takes a repeat with another time as the one correction that it allows.
    shipped_at     timestamptz,
    remark         text,
    decided_by     text
);
create index open_shipping_reports on shipping_report (transaction_id) where state in ('NEW', 'DUE', 'REFUSED');

-- The accounts read entries by their time.
create index entries_by_time on ledger_entry using brin (at) with (autosummarize = on);
