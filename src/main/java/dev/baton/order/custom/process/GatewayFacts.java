package dev.baton.order.custom.process;

import dev.baton.platform.engine.diagram.Fact;
import dev.baton.platform.engine.diagram.Facts;
import org.camunda.bpm.engine.impl.context.Context;
import org.springframework.stereotype.Component;

/** Each {@link Fact} as an operator's gateway reads it, as in <code>${facts.amountFen > 20000}</code>. */
@Component("facts")
public class GatewayFacts {

    private final RunningSteps running;

    GatewayFacts(RunningSteps running) {
        this.running = running;
    }

    public long getAmountFen() {
        return facts().amountFen();
    }

    public long getGoodsFen() {
        return facts().goodsFen();
    }

    public String getCampusId() {
        return facts().campusId();
    }

    public String getBuildingId() {
        return facts().buildingId();
    }

    public String getCustomerId() {
        return facts().customerId();
    }

    public String getMerchantId() {
        return facts().merchantId();
    }

    public String getType() {
        return facts().type();
    }

    public String getSize() {
        return facts().size();
    }

    public int getParcelCount() {
        return facts().parcelCount();
    }

    public Object getHour() {
        return Fact.HOUR.of(facts());
    }

    public Object getWeekday() {
        return Fact.WEEKDAY.of(facts());
    }

    public int getStars() {
        return facts().stars();
    }

    public String getCondition() {
        return facts().condition();
    }

    private Facts facts() {
        return running.subjectOf(Context.getBpmnExecutionContext().getExecution())
                .facts();
    }
}
