package dev.baton.money.payment;

import dev.baton.core.Sentence;
import dev.baton.order.Orders;
import dev.baton.platform.engine.correlation.ProcessOwner;
import dev.baton.platform.engine.correlation.Processes;
import java.util.Map;
import org.springframework.stereotype.Component;

/** The owner of the charge process, whose business key is the charge number. */
@Component
class ChargeProcess implements ProcessOwner {

    static final String ID = "charge";

    private final Orders orders;
    private final ChargeTable charges;

    ChargeProcess(Orders orders, ChargeTable charges) {
        this.orders = orders;
        this.charges = charges;
    }

    @Override
    public String process() {
        return ID;
    }

    @Override
    public void lock(String chargeNo) {
        orders.lock(charges.get(chargeNo).orderNo());
    }

    @Override
    public String openRows() {
        return "select charge_no as business_key, order_no, created_at as since, status from charge where status = 'DUE'";
    }

    @Override
    public Sentence describe(String chargeNo) {
        Charge charge = charges.get(chargeNo);
        return new Sentence("%s %s 元，顾客尚未支付", "The customer still owes %2$s yuan for %1$s")
                .with(charge.kind().title(), charge.amountFen().yuan());
    }

    @Override
    public Restart prepareRestart(String chargeNo) {
        return Restart.showing(
                Map.of(Processes.ORDER_NO, charges.get(chargeNo).orderNo().value()));
    }

    @Override
    public boolean decidesOnItsOrder() {
        return true;
    }
}
