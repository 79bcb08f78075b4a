-- The days of the bill that first showed a difference. One that a provider's callback raised has none.
alter table difference add column bill_from date, add column bill_to date;

update difference set bill_from = first_day, bill_to = last_day
from (select distinct on (kind, number) kind, number, first_day, last_day
      from reconciliation, jsonb_to_recordset(differences) as found (kind text, number text)
      order by kind, number, id) billed
where (difference.kind, difference.number) = (billed.kind, billed.number);
