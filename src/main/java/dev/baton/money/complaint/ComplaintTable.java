package dev.baton.money.complaint;

import dev.baton.core.OrderNo;
import dev.baton.core.Role;
import dev.baton.platform.database.Jdbc;
import dev.baton.platform.database.Rows;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.Optional;
import org.springframework.stereotype.Repository;

/** Writers hold the order's lock. */
@Repository
public class ComplaintTable {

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
                .query(ComplaintTable::complaint)
                .optional();
    }

    public Complaint get(String complaintNo) {
        return jdbc.sql("select * from complaint where complaint_no = ?")
                .param(complaintNo)
                .query(ComplaintTable::complaint)
                .single();
    }

    /** Oldest first. */
    public List<Complaint> of(OrderNo orderNo) {
        return jdbc.sql("select * from complaint where order_no = ? order by position")
                .param(orderNo)
                .query(ComplaintTable::complaint)
                .list();
    }

    private static Complaint complaint(ResultSet row, int n) throws SQLException {
        return new Complaint(
                row.getString("complaint_no"),
                Rows.orderNo(row),
                Complaint.Kind.valueOf(row.getString("kind")),
                row.getString("note"),
                Rows.strings(row, "photo_ids"),
                Complaint.Status.valueOf(row.getString("status")),
                Rows.instant(row, "created_at"),
                Role.valueOf(row.getString("filed_by")));
    }
}
