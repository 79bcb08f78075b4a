package dev.baton.errand;

import dev.baton.core.Sentence;
import dev.baton.order.Orders;
import dev.baton.platform.engine.correlation.ProcessOwner;
import dev.baton.platform.engine.correlation.Processes;
import java.util.Map;
import org.springframework.stereotype.Component;

/** The owner of the process {@code cancel}, whose business key is the request's number. */
@Component
class CancelRequestProcess implements ProcessOwner {

    private final Errands errands;
    private final Orders orders;

    CancelRequestProcess(Errands errands, Orders orders) {
        this.errands = errands;
        this.orders = orders;
    }

    @Override
    public String process() {
        return CancelRequests.PROCESS;
    }

    @Override
    public void lock(String requestNo) {
        orders.lock(errands.orderOfCancelRequest(requestNo));
    }

    @Override
    public String openRows() {
        return "select cancel_no as business_key, order_no, cancel_asked_at as since, cancel_status as status from errand where cancel_status = 'OPEN'";
    }

    @Override
    public boolean decidesOnItsOrder() {
        return true;
    }

    @Override
    public Sentence describe(String requestNo) {
        Errand errand = errands.get(errands.orderOfCancelRequest(requestNo));
        return (errand.order().merchantId() == null
                        ? new Sentence(
                                "骑手未答复，可能已买好 %s 元的商品",
                                "The rider has not answered, and may have bought goods for %s yuan")
                        : new Sentence(
                                "商家未答复，可能已做好 %s 元的餐品",
                                "The merchant has not answered, and may have made food for %s yuan"))
                .with(errand.goodsBudget().yuan());
    }

    @Override
    public Restart prepareRestart(String requestNo) {
        return Restart.showing(Map.of(
                Processes.ORDER_NO, errands.orderOfCancelRequest(requestNo).value()));
    }
}
