package dev.baton.order;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.baton.support.BatonTest;
import dev.baton.support.TestErrand;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.springframework.dao.DataIntegrityViolationException;

/** The last line of defence, tried with SQL that the Java would never send. */
class SchemaTest extends BatonTest {

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            update orders set status = 'LOST' where order_no = :no | status_of_its_kind
            update orders set status = 'IN_SERVICE', deadline_at = now() where order_no = :no | status_of_its_kind
            insert into orders (order_no, kind, customer_id, amount_fen, status, since, deadline_at, created_at) values (concat(:no, 'X'), 'RIDE', 'c', 0, 'PAID', now(), now(), now()) | status_of_its_kind
            update orders set status = 'PAID', deadline_at = now() where order_no = :no | courier_fits_status
            update orders set status = 'PICKED' where order_no = :no | open_order_has_deadline
            update orders set deadline_at = now() where order_no = :no | open_order_has_deadline
            update orders set amount_fen = -1 where order_no = :no | amount_fits_status
            update orders set amount_fen = 0, status = 'CANCELLED' where order_no = :no | amount_fits_status
            update orders set amount_fen = 0, kind = 'RIDE' where order_no = :no | amount_fits_status
            update orders set owed = true where order_no = :no | owed_only_if_failed
            update orders set courier_id = null where order_no = :no | courier_fits_status
            update errand set parcel_count = 21 where order_no = :no | parcel_count
            update errand set commission_fen = fee_fen + 1 where order_no = :no | violates check
            insert into order_event select order_no, 99, type, from_status, to_status, actor, actor_role, at, at, data from order_event where order_no = :no and type = 'DELIVER' | once_only_events
            insert into order_event select order_no, 99, 'CANCEL', 'PAID', 'CANCELLED', actor, actor_role, at, at, data from order_event where order_no = :no and seq = 1 | one_ending
            delete from order_event where order_no = :no | append-only
            insert into assignment (order_no, courier_id, began_at) select order_no, courier_id, now() from assignment, generate_series(1, 2) where order_no = :no | one_live_assignment
            insert into notice select recipient, 999, type, order_no, text_zh, text_en, resent, at from notice where order_no = :no and type = 'errand.delivered' | one_delivery_notice
            insert into ledger_entry (kind, reference, order_no, from_account, to_account, amount_fen, at) values ('EARNING', :no, :no, 'HELD', 'COURIER:x', 1, now()) | kind_reference
            insert into ledger_entry (kind, reference, order_no, from_account, to_account, amount_fen, at) values ('EARNING', 'other', :no, 'HELD', 'COURIER:x', 1, now()) | one_earning_per_order
            update ledger_entry set amount_fen = 1 where order_no = :no | append-only
            delete from ledger_entry where order_no = :no | append-only
            insert into payment (transaction_id, order_no, amount_fen, purpose, at, paid_at) values ('again', :no, 300, 'DUE', now(), now()) | one_due_payment
            insert into refund (refund_no, transaction_id, amount_fen, status, deadline_at, created_at) select 'r', transaction_id, 301, 'PENDING', now(), now() from payment where order_no = :no | refunds_within_payment
            """)
    void theSchemaRefuses(String statement, String because) {
        TestErrand order = town.errandAt("COMPLETED");
        assertThatThrownBy(() -> baton.sql.sql(statement).param("no", order.no).update())
                .isInstanceOf(DataIntegrityViolationException.class)
                .rootCause()
                .hasMessageContaining(because);
    }

    @Test
    void anInstanceCannotBeDeletedUnderItsExecutions() {
        TestErrand order = town.errandAt("PAID");
        assertThatThrownBy(() -> baton.sql
                        .sql("delete from act_ru_execution where business_key_ = ? and parent_id_ is null")
                        .param(order.no)
                        .update())
                .isInstanceOf(DataIntegrityViolationException.class)
                .hasMessageContaining("act_fk_exe_parent");
    }
}
