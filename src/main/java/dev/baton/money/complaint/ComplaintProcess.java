package dev.baton.money.complaint;

import dev.baton.core.OrderNo;
import dev.baton.core.Sentence;
import dev.baton.order.Orders;
import dev.baton.platform.engine.correlation.ProcessOwner;
import dev.baton.platform.engine.correlation.Processes;
import java.util.Map;
import org.springframework.stereotype.Component;

/** The owner of the complaint process, whose business key is the complaint number. */
@Component
class ComplaintProcess implements ProcessOwner {

    private final Orders orders;
    private final ComplaintTable complaints;

    ComplaintProcess(Orders orders, ComplaintTable complaints) {
        this.orders = orders;
        this.complaints = complaints;
    }

    @Override
    public String process() {
        return "complaint";
    }

    @Override
    public void lock(String complaintNo) {
        orders.lock(orderOf(complaintNo));
    }

    @Override
    public String openRows() {
        return "select complaint_no as business_key, order_no, created_at as since, status from complaint where status = 'OPEN'";
    }

    @Override
    public boolean decidesOnItsOrder() {
        return true;
    }

    @Override
    public Sentence describe(String complaintNo) {
        Complaint complaint = complaints.get(complaintNo);
        return complaint.note() == null
                ? complaint.kind().title()
                : new Sentence("%s：%s", "%s: %s").with(complaint.kind().title(), complaint.note());
    }

    @Override
    public Restart prepareRestart(String complaintNo) {
        return Restart.showing(Map.of(Processes.ORDER_NO, orderOf(complaintNo).value()));
    }

    private OrderNo orderOf(String complaintNo) {
        return complaints.get(complaintNo).orderNo();
    }
}
