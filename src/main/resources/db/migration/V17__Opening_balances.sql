-- What was owed at a month's start is a sum over all earlier entries. These two answer it without reading the table.
create index entries_that_raise_what_is_owed on ledger_entry (at) include (amount_fen)
    where from_account in ('CASHIER', 'WECHAT', 'PLATFORM');
create index entries_that_lower_what_is_owed on ledger_entry (at) include (amount_fen)
    where to_account in ('CASHIER', 'WECHAT', 'PLATFORM');
