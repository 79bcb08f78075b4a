package dev.baton.money.payout;

import dev.baton.core.Caller;
import dev.baton.core.Fen;
import dev.baton.platform.engine.correlation.ProcessOwner;
import java.util.Map;
import org.springframework.stereotype.Component;

/** The owner of the payout process. The business key is the withdrawal number. */
@Component
record PayoutProcess(WithdrawalTable table) implements ProcessOwner {
    static final String ID = "payout";

    /** The process variables, for its forms and for Cockpit. */
    static Map<String, Object> shown(String no, Caller payee, Fen amount) {
        return Map.of("withdrawalNo", no, "payee", payee.value(), "yuan", amount.yuan());
    }

    @Override
    public String process() {
        return ID;
    }

    @Override
    public void lock(String no) {
        table.lock(no);
    }

    @Override
    public String openRows() {
        return """
                select withdrawal_no as business_key, null::text as order_no, created_at as since, status
                from withdrawal where status not in ('SUCCEEDED', 'FAILED')""";
    }

    @Override
    public Restart prepareRestart(String no) {
        Withdrawal withdrawal = table.get(no);
        return Restart.showing(shown(no, withdrawal.payee().caller(), withdrawal.amountFen()));
    }
}
