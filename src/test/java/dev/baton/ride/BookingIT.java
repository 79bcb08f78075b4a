package dev.baton.ride;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.baton.sample.client.Client;
import dev.baton.sample.client.Location;
import dev.baton.sample.client.Operator;
import dev.baton.sample.client.Reply;
import dev.baton.support.JarBaton;
import dev.baton.support.Scratch;
import dev.baton.support.Thorough;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import org.junit.jupiter.api.Test;

@Thorough
class BookingIT {
    @Test
    void aBookingThatFallsDueWhileBatonIsDeadIsDispatchedAfterTheStart() throws IOException {
        Path directory = Scratch.folder("booking");
        String[] settings = JarBaton.secrets("baton.deadlines.grace=0s");
        String no;
        try (JarBaton first = new JarBaton(directory, settings).ready()) {
            Operator operator = first.operator();
            operator.setTariff();
            String soon =
                    Instant.now().plus(Duration.ofMinutes(30)).plusSeconds(3).toString();
            Reply booked = operator.as("CUSTOMER", "c")
                    .post("/rides", new Location(116.397, 39.909).ride().put("appointmentAt", soon))
                    .ok();
            first.kill();
            assertThat(booked.text("status")).isEqualTo("BOOKED");
            no = booked.text("orderNo");
        }

        try (JarBaton second = new JarBaton(directory, settings).ready()) {
            Client admin = second.operator().admin();
            await().until(() -> admin.get("/rides/" + no).text("status").equals("DISPATCHING"));
            assertThat(admin.get("/audit").ok().list("findings")).isEmpty();
        }
    }
}
