package dev.baton.errand.process;

import dev.baton.core.Bilingual;
import dev.baton.core.OrderNo;
import dev.baton.errand.CancelRequest;
import dev.baton.errand.Errand;
import dev.baton.errand.store.ErrandTable;
import dev.baton.order.OrderTable;
import dev.baton.order.SideProcess;
import org.springframework.stereotype.Component;

/** The owner of the process {@code cancel}, whose business key is the request's number. */
@Component
class CancelRequestProcess extends SideProcess {

    private final ErrandTable errands;

    CancelRequestProcess(OrderTable orders, ErrandTable errands) {
        super(
                CancelRequest.PROCESS,
                "select cancel_no as business_key, order_no, cancel_asked_at as since, cancel_status as status from errand where cancel_status = 'OPEN'",
                orders);
        this.errands = errands;
    }

    @Override
    protected OrderNo orderOf(String requestNo) {
        return errands.orderOfCancelRequest(requestNo);
    }

    @Override
    public Bilingual describe(String requestNo) {
        Errand errand = errands.get(orderOf(requestNo));
        return (errand.order().merchantId() == null
                        ? new Bilingual(
                                "骑手未答复，可能已买好 %s 元的商品",
                                "The rider has not answered, and may have bought goods for %s yuan")
                        : new Bilingual(
                                "商家未答复，可能已做好 %s 元的餐品",
                                "The merchant has not answered, and may have made food for %s yuan"))
                .with(errand.goodsBudget().yuan());
    }
}
