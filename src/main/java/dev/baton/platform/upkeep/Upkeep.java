package dev.baton.platform.upkeep;

import dev.baton.platform.database.Jdbc;
import dev.baton.platform.engine.correlation.EngineTables;
import dev.baton.platform.support.BackgroundJob;
import dev.baton.platform.support.BusinessZone;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.function.IntSupplier;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Service;

/**
 * Deletes expired rows and erases personal details. It works in small batches that skip locked rows, so it blocks no
 * order and all nodes may run it at once.
 */
@Service
public class Upkeep {
    private static final int BATCH = 2_000;

    /**
     * Erases the personal details of finished orders. A ride's pickup and destination are rounded to about a kilometre.
     * Reasons and notes are erased too, since people type phone numbers into them.
     */
    private static final String ERASE = """
            with due as (update orders set erased = true where order_no = any (array(
                             select order_no from orders where deadline_at is null and not erased and since < ?
                             limit ? for no key update skip locked)) returning order_no),
            errands as (update errand set recipient_name = null, recipient_phone = null, recipient_room = null, pickup_point = '', pickup_code = null, receipt_code = null, note = null, storage_place = null where order_no in (table due)),
            rides as (update ride set phone = null, plate = null, pickup_address = '', destination_address = '',
                          pickup_lng = round(pickup_lng::numeric, 2), pickup_lat = round(pickup_lat::numeric, 2),
                          destination_lng = round(destination_lng::numeric, 2), destination_lat = round(destination_lat::numeric, 2)
                      where order_no in (table due)),
            events as (update order_event set data = data - %1$s
                       where order_no in (table due) and actor_role <> 'SYSTEM' and data <> data - %1$s),
            refusals as (update refusal set data = data - %1$s where order_no in (table due)),
            actions as (update staff_action set reason = null where order_no in (table due)),
            decisions as (update decision set reason = '' where order_no in (table due)),
            prints as (update print_event set reason = null where reason is not null and task_id in (
                select task.id from print_task task join ticket on ticket.id = ticket_id where baton_order_no in (table due))),
            photos as (delete from photo where order_no in (table due)),
            tracks as (delete from track where order_no in (table due)),
            points as (delete from track_point where order_no in (table due)),
                complaints as (update complaint set note = null, photo_ids = '{}' where order_no in (table due)),
                notices as (delete from notice where order_no in (table due))
            select count(*) from due""".formatted("'{reason,note,storagePlace}'::text[]");

    private final Jdbc jdbc;
    private final Retention keep;
    private final Clock clock;

    Upkeep(Jdbc jdbc, Retention keep, Clock clock) {
        this.jdbc = jdbc;
        this.keep = keep;
        this.clock = clock;
    }

    @Scheduled(cron = "${baton.upkeep.cron}", zone = BusinessZone.FOR_CRON)
    void nightly() {
        BackgroundJob.runAndLogFailure(this::run);
    }

    public void run() {
        delete("request_key", "created_at < ?", keep.keysFor());
        delete("outbox", "state in ('SENT', 'WITHDRAWN') and due_at < ?", keep.lettersFor());
        delete("cloud_proof", "at < ?", keep.lettersFor());
        delete("notice", "at < ?", keep.noticesFor());
        delete("sign_in_link", "expires_at < ?", Duration.ZERO);
        delete("application_photo", "at < ? and application_no is null", keep.keysFor());
        delete(
                "application_photo",
                "at < ? and application_no in (select application_no from application where status <> 'OPEN')",
                keep.recipientsFor());
        delete(
                "referral",
                "at < ? and task_id not in (select task_id from " + EngineTables.OPEN_TASKS + " task)",
                keep.lettersFor());
        Instant before = clock.instant().minus(keep.recipientsFor());
        jdbc.sql(
                        "update application set name = null, phone = null, reason = null where status <> 'OPEN' and name is not null and created_at < ?",
                        before)
                .update();
        inBatches(() -> jdbc.sql(ERASE, before, BATCH).single(Integer.class));
        jdbc.sql("""
                update ticket set content = content - 'note' - 'cancelReason'
                        where coalesce(content ->> 'note', content ->> 'cancelReason') is not null and not exists (select from print_task where ticket_id = ticket.id and created_at >= ?)
                  and (baton_order_no is null or (select erased from orders where order_no = baton_order_no))""", before).update();
    }

    private void delete(String table, String spent, Duration keptFor) {
        inBatches(() -> jdbc.sql(
                        "delete from %1$s where ctid = any (array(select ctid from %1$s where %2$s limit ? for update skip locked))"
                                .formatted(table, spent))
                .params(clock.instant().minus(keptFor), BATCH)
                .update());
    }

    private static void inBatches(IntSupplier batch) {
        int done;
        do {
            done = batch.getAsInt();
        } while (done == BATCH);
    }
}
