package dev.baton.support;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.baton.sample.client.Reply;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;

public final class TestErrand extends TestOrder {

    private static final List<String> GOOD_PATH =
            List.of("CREATED", "PAID", "ACCEPTED", "PICKED", "DELIVERED", "COMPLETED");

    public TestErrand(Town town, String no) {
        super(town, "/errands", no);
    }

    /** Along the good path from wherever it stands, by the town's first rider. */
    public TestErrand reach(String status) {
        assertThat(GOOD_PATH).contains(status);
        List<Supplier<Reply>> steps = List.of(
                this::pay,
                () -> send(town.rider, "ACCEPT"),
                () -> pickUp(town.rider),
                () -> deliver(town.rider),
                () -> send(town.rider, "SETTLE"));
        steps.subList(GOOD_PATH.indexOf(status()), GOOD_PATH.indexOf(status))
                .forEach(step -> step.get().ok());
        return this;
    }

    public Reply pickUp(Town.Person rider) {
        return send(rider, "PICKUP", "pickupCode", "A-17", "parcelCount", 1);
    }

    public Reply deliver(Town.Person rider) {
        return send(rider, "DELIVER", "buildingId", "12");
    }

    public Reply deliverWith(Object... proof) {
        return send(
                town.rider,
                "DELIVER",
                Stream.concat(Stream.of("buildingId", "12"), Stream.of(proof)).toArray());
    }

    public Reply pickUpGoods(long fen) {
        return send(town.rider, "PICKUP", "parcelCount", 1, "goodsFen", fen);
    }

    /** Uploads a scan that was made at this time. */
    public Reply pickUp(Town.Person rider, Instant scannedAt) {
        return send(rider, "PICKUP", "pickupCode", "A-17", "parcelCount", 1, "occurredAt", scannedAt.toString());
    }

    public Reply reschedule(Duration ahead) {
        return send(
                town.customer,
                "RESCHEDULE",
                "appointmentAt",
                TestBaton.CLOCK.instant().plus(ahead).toString());
    }

    public Reply reassign(Town.Person rider) {
        return send(town.dispatcher, "REASSIGN", "courierId", rider.id(), "reason", "就近改派");
    }

    public Reply report(String kind) {
        return send(town.customer, "REPORT_PROBLEM", "kind", kind);
    }

    public List<JsonNode> batchesOf(Town.Person rider) {
        return rider.client().all("/handover-batches").stream()
                .filter(batch -> batch.path("orderNos")
                        .valueStream()
                        .anyMatch(listed -> listed.asText().equals(no)))
                .toList();
    }
}
