package dev.baton.order;

import dev.baton.core.OrderNo;
import dev.baton.platform.engine.correlation.ProcessOwner;
import dev.baton.platform.engine.correlation.Processes;
import java.util.Map;

/** The owner of a process that runs beside an order's, under a number of its own and under the order's lock. */
public abstract class SideProcess implements ProcessOwner {

    private final String process;
    private final String openRows;
    private final OrderTable orders;

    protected SideProcess(String process, String openRows, OrderTable orders) {
        this.process = process;
        this.openRows = openRows;
        this.orders = orders;
    }

    protected abstract OrderNo orderOf(String number);

    @Override
    public final String process() {
        return process;
    }

    @Override
    public final String openRows() {
        return openRows;
    }

    @Override
    public final void lock(String number) {
        orders.lock(orderOf(number));
    }

    @Override
    public boolean decidesOnItsOrder() {
        return true;
    }

    @Override
    public Restart prepareRestart(String number) {
        return Restart.showing(Map.of(Processes.ORDER_NO, orderOf(number).value()));
    }
}
