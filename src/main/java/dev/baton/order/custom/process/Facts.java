package dev.baton.order.custom.process;

import dev.baton.core.Caller;
import dev.baton.core.Role;
import dev.baton.order.custom.SubjectFacts;
import dev.baton.platform.support.BusinessZone;
import java.time.Clock;
import org.camunda.bpm.engine.impl.context.Context;
import org.camunda.bpm.engine.impl.persistence.entity.ExecutionEntity;
import org.springframework.stereotype.Component;

/** The facts that an operator's gateway reads, as in <code>${facts.amountFen > 20000}</code>. Never remove one. */
@Component
public class Facts {

    private final SubjectFacts subjects;
    private final BusinessZone zone;
    private final Clock clock;

    Facts(SubjectFacts subjects, BusinessZone zone, Clock clock) {
        this.subjects = subjects;
        this.zone = zone;
        this.clock = clock;
    }

    public long getAmountFen() {
        return subject().amountFen();
    }

    public String getCampusId() {
        return subject().campusId();
    }

    /** Empty text without a merchant. */
    public String getMerchantId() {
        return subject().parties().stream()
                .filter(party -> party.role() == Role.MERCHANT)
                .map(Caller::actorId)
                .findAny()
                .orElse("");
    }

    public String getType() {
        return subject().type();
    }

    public int getParcelCount() {
        return subject().parcelCount();
    }

    /** Now, from 0 to 23 on the business zone's clock. */
    public int getHour() {
        return zone.local(clock.instant()).getHour();
    }

    private SubjectFacts.Subject subject() {
        ExecutionEntity execution = Context.getBpmnExecutionContext().getExecution();
        return subjects.of(execution.getProcessDefinition().getKey(), execution.getProcessBusinessKey());
    }
}
