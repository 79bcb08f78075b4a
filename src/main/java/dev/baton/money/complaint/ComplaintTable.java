package dev.baton.money.complaint;

import dev.baton.core.Id;
import dev.baton.core.OrderNo;
import dev.baton.platform.database.Jdbc;
import dev.baton.platform.database.RecordMapper;
import dev.baton.platform.database.RecordTable;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.springframework.stereotype.Repository;

/** Writers hold the order's lock. */
@Repository
public class ComplaintTable {

    private final Jdbc jdbc;
    private final RecordTable<Complaint> table;

    ComplaintTable(Jdbc jdbc) {
        this.jdbc = jdbc;
        this.table = jdbc.table("complaint", "complaint_no", new RecordMapper<>(Complaint.class));
    }

    void insert(Complaint complaint) {
        table.insert(complaint);
    }

    /** Empty unless it was still open. */
    Optional<Complaint> close(String complaintNo, Complaint.Status status) {
        return table.set("status = ? where complaint_no = ? and status = 'OPEN'", status, complaintNo)
                .optional();
    }

    public Complaint get(String complaintNo) {
        return table.find(complaintNo).orElseThrow();
    }

    /** Oldest first. */
    public List<Complaint> of(OrderNo orderNo) {
        return table.where("order_no = ? order by position", orderNo).list();
    }

    /** Without the note and the photos, which may show who the customer is and where they live. */
    public record ComplaintAgainst(OrderNo orderNo, Complaint.Kind kind, Complaint.Status status, Instant createdAt) {}

    /** The newest hundred. */
    public List<ComplaintAgainst> against(Id courierId) {
        return jdbc.sql(
                        "select order_no, complaint.kind, complaint.status, complaint.created_at from complaint join orders using (order_no) where courier_id = ? order by 4 desc limit 100",
                        courierId)
                .list(ComplaintAgainst.class);
    }
}
