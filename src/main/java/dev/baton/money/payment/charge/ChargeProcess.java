package dev.baton.money.payment.charge;

import dev.baton.core.Bilingual;
import dev.baton.core.OrderNo;
import dev.baton.order.OrderTable;
import dev.baton.order.SideProcess;
import org.springframework.stereotype.Component;

/** The owner of the charge process, whose business key is the charge number. */
@Component
public class ChargeProcess extends SideProcess {

    public static final String ID = "charge";

    private final ChargeTable charges;

    ChargeProcess(OrderTable orders, ChargeTable charges) {
        super(
                ID,
                "select charge_no as business_key, order_no, created_at as since, status from charge where status = 'DUE'",
                orders);
        this.charges = charges;
    }

    @Override
    protected OrderNo orderOf(String chargeNo) {
        return charges.get(chargeNo).orderNo();
    }

    @Override
    public Bilingual describe(String chargeNo) {
        Charge charge = charges.get(chargeNo);
        return new Bilingual("%s %s 元，顾客尚未支付", "The customer still owes %2$s yuan for %1$s")
                .with(charge.kind().title(), charge.amountFen().yuan());
    }
}
