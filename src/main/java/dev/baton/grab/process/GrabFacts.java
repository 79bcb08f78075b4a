package dev.baton.grab.process;

import dev.baton.grab.OfferStage;
import dev.baton.grab.Offers;
import dev.baton.order.process.Deadline;
import org.camunda.bpm.engine.delegate.DelegateExecution;
import org.springframework.stereotype.Component;

/** The conditions of the gateways in {@code grab.bpmn}. */
@Component
public class GrabFacts {

    private final Offers offers;

    GrabFacts(Offers offers) {
        this.offers = offers;
    }

    public boolean hasPreferred(DelegateExecution execution) {
        return offers.hasCandidates(Deadline.orderNo(execution), OfferStage.PREFERRED);
    }

    public boolean hasNearby(DelegateExecution execution) {
        return offers.hasCandidates(Deadline.orderNo(execution), OfferStage.NEARBY);
    }
}
