-- Each search and each count of the desk starts from one of these, so none grows with the finished orders.
create index on orders (status, position);
create index on orders (created_at);
create index on errand (recipient_phone);
create index on ride (phone);
create index on notice (order_no);
create index on courier (phone);

-- Who bears a refund that a dispatcher has ordered. Any other comes out of the customer's own payment.
alter table refund add liable_account text;
