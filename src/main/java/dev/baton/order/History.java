package dev.baton.order;

import dev.baton.core.Actor;
import java.util.List;
import java.util.Optional;

/** The latest event of each type that an order has had. It tells a repeated message from a new one. */
public record History(List<Latest> events) {

    public static final History NONE = new History(List.of());

    public record Latest(String type, int seq, String actorId, String actorRole) {}

    /** Whether the latest event of this type was this actor's. */
    public boolean wasLastSentBy(Actor actor, String type) {
        return latest(type)
                .filter(event -> event.actorId().equals(actor.actorId())
                        && event.actorRole().equals(actor.actorRole()))
                .isPresent();
    }

    /** Whether the order has had this event, at all or since it last lost its courier. */
    public boolean includes(String type, boolean sinceTheLastRelease) {
        return seqOf(type) > (sinceTheLastRelease ? seqOf("RELEASE") : 0);
    }

    private int seqOf(String type) {
        return latest(type).map(Latest::seq).orElse(0);
    }

    private Optional<Latest> latest(String type) {
        return events.stream().filter(event -> event.type().equals(type)).findAny();
    }
}
