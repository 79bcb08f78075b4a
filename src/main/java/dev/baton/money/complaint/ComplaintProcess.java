package dev.baton.money.complaint;

import dev.baton.core.Bilingual;
import dev.baton.core.OrderNo;
import dev.baton.order.OrderTable;
import dev.baton.order.SideProcess;
import org.springframework.stereotype.Component;

/** The owner of the complaint process, whose business key is the complaint number. */
@Component
class ComplaintProcess extends SideProcess {

    private final ComplaintTable complaints;

    ComplaintProcess(OrderTable orders, ComplaintTable complaints) {
        super(
                "complaint",
                "select complaint_no as business_key, order_no, created_at as since, status from complaint where status = 'OPEN'",
                orders);
        this.complaints = complaints;
    }

    @Override
    protected OrderNo orderOf(String complaintNo) {
        return complaints.get(complaintNo).orderNo();
    }

    @Override
    public Bilingual describe(String complaintNo) {
        Complaint complaint = complaints.get(complaintNo);
        return complaint.note() == null
                ? complaint.kind().title()
                : new Bilingual("%s：%s", "%s: %s").with(complaint.kind().title(), complaint.note());
    }
}
