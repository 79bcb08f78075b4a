package dev.baton.support;

import static org.assertj.core.api.Assertions.assertThat;

import dev.baton.sample.client.Client;
import dev.baton.sample.client.Concurrently;
import dev.baton.sample.client.Reply;
import java.util.Collections;
import java.util.List;
import java.util.function.Supplier;
import org.junit.jupiter.api.AfterEach;

/** Each test gets a town of its own on the shared Baton, and the clock back at the present. */
public abstract class BatonTest {

    protected final TestBaton baton = server();
    protected final Town town = new Town(baton);
    protected final Client admin = town.admin;
    protected final Town.Person customer = town.customer;
    protected final Town.Person dispatcher = town.dispatcher;
    protected final Town.Person rider = town.rider;
    protected final Town.Person otherRider = town.otherRider;

    protected TestBaton server() {
        return TestBaton.shared();
    }

    @AfterEach
    void backToThePresent() {
        TestBaton.CLOCK.reset();
        baton.probes.reset();
        town.tidyUp();
        assertThat(baton.contract.takeReported())
                .as("what differs from the OpenAPI document")
                .isEmpty();
    }

    protected static void assertRefused(Reply reply, int status, String code) {
        assertThat(reply.status() + " " + reply.text("code"))
                .as(reply.body().toString())
                .isEqualTo(status + " " + code);
        assertThat(reply.headers().firstValue("Content-Type")).contains("application/problem+json");
        assertThat(reply.text("detail")).isNotBlank();
    }

    protected static void assertInvalid(Reply reply, String field) {
        assertRefused(reply, 400, "INVALID_REQUEST");
        assertThat(TestOrder.texts(reply.list("errors"), "field")).containsExactly(field);
    }

    protected static void assertApplied(Reply reply, String status) {
        assertThat(reply.outcome() + " " + reply.text("status"))
                .as(reply.body().toString())
                .isEqualTo("applied " + status);
    }

    protected static void assertDuplicate(Reply reply, String status) {
        assertThat(reply.status() + " " + reply.outcome() + " " + reply.text("status"))
                .as(reply.body().toString())
                .isEqualTo("200 duplicate " + status);
    }

    protected static List<String> outcomes(List<Reply> replies) {
        return replies.stream().map(Reply::outcome).toList();
    }

    /** The shared Baton also holds orders that other tests broke on purpose, so only these are looked at. */
    protected void assertAuditIsContent(List<? extends TestOrder> orders) {
        List<String> numbers = orders.stream().map(order -> order.no).toList();
        assertThat(admin.get("/audit").ok().list("findings"))
                .noneMatch(finding -> numbers.contains(finding.path("orderNo").asText()));
    }

    protected static List<String> race(Supplier<Reply> one, Supplier<Reply> other) {
        return outcomes(Concurrently.run(List.of(one, other)));
    }

    /** Returns the request's outcome. The timer must run, or be skipped, without a failure. */
    protected String againstTimer(String jobId, Supplier<Reply> request) {
        return Concurrently.run(List.<Supplier<String>>of(() -> request.get().outcome(), () -> {
                    baton.engine.getManagementService().executeJob(jobId);
                    return jobId;
                }))
                .get(0);
    }

    protected static List<Reply> atOnce(int times, Supplier<Reply> call) {
        return Concurrently.run(Collections.nCopies(times, call));
    }
}
