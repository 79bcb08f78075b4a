-- Every driver but PULL and ESCPOS is a cloud, which knows a printer by its serial number.
alter table printer
    drop constraint printer_driver_check,
    drop constraint reachable,
    drop column device;
alter table printer
    add column device text generated always as (
        case driver when 'PULL' then null when 'ESCPOS' then lower(host) || ':' || port::text
            else lower(driver) || '/' || serial end) stored,
    add constraint reachable check (driver = 'PULL' or device is not null);

-- A job's id is unique only within its cloud.
alter table print_task
    add column cloud text,
    drop constraint print_task_vendor_id_key,
    add constraint one_task_per_cloud_job unique (cloud, vendor_id);
update print_task set cloud = 'FEIE' where vendor_id is not null;

alter table cloud_proof
    add column cloud text not null default 'FEIE',
    drop constraint cloud_proof_pkey,
    add primary key (cloud, vendor_id);
alter table cloud_proof alter column cloud drop default;
