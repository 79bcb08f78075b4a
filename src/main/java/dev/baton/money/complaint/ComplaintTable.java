package dev.baton.money.complaint;

import dev.baton.core.Id;
import dev.baton.core.OrderNo;
import dev.baton.platform.database.Jdbc;
import dev.baton.platform.database.RecordMapper;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.springframework.jdbc.core.RowMapper;
import org.springframework.stereotype.Repository;

/** Writers hold the order's lock. */
@Repository
public class ComplaintTable {

    private static final RowMapper<Complaint> COMPLAINT = new RecordMapper<>(Complaint.class);

    private final Jdbc jdbc;

    ComplaintTable(Jdbc jdbc) {
        this.jdbc = jdbc;
    }

    void insert(Complaint complaint) {
        jdbc.sql(
                        "insert into complaint (complaint_no, order_no, kind, note, photo_ids, status, created_at, filed_by) values (?, ?, ?, ?, ?, ?, ?, ?)")
                .params(
                        complaint.complaintNo(),
                        complaint.orderNo(),
                        complaint.kind(),
                        complaint.note(),
                        complaint.photoIds(),
                        complaint.status(),
                        complaint.createdAt(),
                        complaint.filedBy())
                .update();
    }

    /** Empty unless it was still open. */
    Optional<Complaint> close(String complaintNo, Complaint.Status status) {
        return jdbc.sql("update complaint set status = ? where complaint_no = ? and status = 'OPEN' returning *")
                .params(status, complaintNo)
                .optional(COMPLAINT);
    }

    public Complaint get(String complaintNo) {
        return jdbc.sql("select * from complaint where complaint_no = ?", complaintNo)
                .single(COMPLAINT);
    }

    /** Oldest first. */
    public List<Complaint> of(OrderNo orderNo) {
        return jdbc.sql("select * from complaint where order_no = ? order by position", orderNo)
                .list(COMPLAINT);
    }

    /** Without the note and the photos, which may show who the customer is and where they live. */
    public record ComplaintAgainst(OrderNo orderNo, Complaint.Kind kind, Complaint.Status status, Instant createdAt) {}

    /** The newest hundred. */
    public List<ComplaintAgainst> against(Id courierId) {
        return jdbc.sql(
                        "select order_no, complaint.kind, complaint.status, complaint.created_at from complaint join orders using (order_no) where courier_id = ? order by 4 desc limit 100",
                        courierId)
                .list(new RecordMapper<>(ComplaintAgainst.class));
    }
}
