package dev.baton.platform.outbox;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import com.rabbitmq.client.AMQP;
import com.rabbitmq.client.Channel;
import com.rabbitmq.client.Connection;
import com.rabbitmq.client.GetResponse;
import dev.baton.platform.support.Json;
import dev.baton.sample.client.Client;
import dev.baton.sample.client.Reply;
import dev.baton.sample.client.SocketClient;
import dev.baton.support.BatonTest;
import dev.baton.support.Broker;
import dev.baton.support.JarBaton;
import dev.baton.support.Scratch;
import dev.baton.support.TestBaton;
import dev.baton.support.TestOrder;
import dev.baton.support.TestRide;
import dev.baton.support.Thorough;
import dev.baton.support.Town;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.springframework.amqp.core.Declarables;
import org.springframework.amqp.rabbit.connection.CachingConnectionFactory;
import org.springframework.amqp.rabbit.listener.RabbitListenerEndpointRegistry;

/** What only a real broker can do, or do wrong. */
class BrokerIT extends BatonTest {

    private static final Duration PATIENCE = Duration.ofSeconds(90);

    private final Broker broker = Broker.shared();

    @BeforeAll
    static void needABroker() {
        Broker.require();
    }

    @Override
    protected TestBaton server() {
        return Broker.baton();
    }

    private interface Visit {
        void run(Channel channel) throws IOException;
    }

    private void onBroker(Visit visit) throws Exception {
        try (Connection connection = broker.connect()) {
            visit.run(connection.createChannel());
        }
    }

    /** The operator's own queue. */
    private String subscribe(String types) throws Exception {
        String queue = Town.unique("operator");
        await().atMost(PATIENCE)
                .ignoreExceptions()
                .untilAsserted(() -> onBroker(channel -> {
                    channel.queueDeclare(queue, true, false, false, Map.of("x-queue-type", "quorum"));
                    channel.queueBind(queue, "baton.events", types);
                }));
        return queue;
    }

    private List<JsonNode> awaitEvents(String queue, Predicate<List<JsonNode>> enough) throws Exception {
        var byId = new ConcurrentHashMap<String, JsonNode>();
        onBroker(channel -> {
            channel.basicConsume(
                    queue,
                    true,
                    (tag, got) -> byId.put(
                            got.getProperties().getMessageId(),
                            Json.read(new String(got.getBody(), UTF_8), JsonNode.class)),
                    tag -> {});
            await().atMost(PATIENCE).until(() -> enough.test(List.copyOf(byId.values())));
        });
        return List.copyOf(byId.values());
    }

    private List<String> messages(TestOrder order, String type) {
        return baton.sql
                .sql("select state || ' ' || coalesce(error, '') from outbox where subject = ? and type like ?")
                .params(order.no, type)
                .query(String.class)
                .list();
    }

    @Test
    void theOperatorHearsOfEachEventItAsksForAndOfNothingPersonal() throws Exception {
        String queue = subscribe("ride.*");
        town.errandAt("PAID");
        town.hailed().reach("COMPLETED", town.hireDriver(500));

        List<JsonNode> events = awaitEvents(queue, got -> got.toString().contains("ride.completed") && got.size() >= 5);

        assertThat(TestOrder.texts(events, "type"))
                .contains("ride.created", "ride.assigned", "ride.started", "ride.finished", "ride.completed")
                .allMatch(type -> type.startsWith("ride."));
        assertThat(events.toString()).doesNotContain("饭店", "13800001234", "lng");
    }

    @Test
    void theSharedQueuesAreDurableQuorumQueues() {
        await().atMost(PATIENCE)
                .untilAsserted(() -> assertThatThrownBy(() -> onBroker(channel -> {
                            channel.queueDeclarePassive("baton.dead");
                            channel.queueDeclare("baton.dead", true, false, false, Map.of());
                        }))
                        .rootCause()
                        .hasMessageContaining("quorum"));
        assertThat(baton.bean(Declarables.class).getDeclarablesByType(org.springframework.amqp.core.Queue.class))
                .hasSize(4)
                .filteredOn(queue -> !queue.isExclusive())
                .hasSize(3)
                .allMatch(queue -> queue.isDurable()
                        && "quorum".equals(queue.getArguments().get("x-queue-type")));
    }

    @Test
    void aNodesQueueEndsWithItsConnectionAndItsCouriersThenLookAtThePool() {
        town.hailed().wonBy(town.hireDriver(500));
        String queue = baton.bean(BusSetup.class).noticesOfThisNode();
        assertThatThrownBy(() -> onBroker(channel -> channel.queueDeclarePassive(queue)))
                .rootCause()
                .hasMessageContaining("RESOURCE_LOCKED");
        await().atMost(PATIENCE)
                .until(() -> baton.sql
                        .sql("select not exists (select from outbox where address = 'NOTICES' and state = 'PENDING')")
                        .query(Boolean.class)
                        .single());
        SocketClient driver = town.connect(town.hireDriver(500)).socket();

        baton.bean(CachingConnectionFactory.class).resetConnection();

        driver.await("pool.changed");
    }

    @Test
    @Thorough
    void theBrokerIsKilledMidRaceAndComesBack() throws Exception {
        String queue = subscribe("ride.assigned");
        List<TestRide> rides = Stream.generate(town::hailed).limit(8).toList();
        List<Town.Person> drivers =
                Stream.generate(() -> town.hireDriver(500)).limit(8).toList();
        SocketClient customers = town.listen(customer);
        var claims = new ArrayList<Reply>();
        var inFlight = new CompletableFuture<Void>();
        baton.probes.onOutboxMessage = type -> {
            if (type.equals("claim.made")) {
                inFlight.join();
            }
        };
        IntStream.range(0, 4).forEach(i -> claims.add(rides.get(i).claim(drivers.get(i))));
        rides.subList(0, 4)
                .forEach(ride ->
                        await().until(() -> messages(ride, "claim.made").get(0).startsWith("SENT")));

        broker.kill();
        try {
            inFlight.complete(null);
            IntStream.range(4, 8).forEach(i -> claims.add(rides.get(i).claim(drivers.get(i))));
            await().atMost(PATIENCE)
                    .until(() -> messages(rides.get(7), "claim.made").get(0).matches("PENDING .+"));
            TestBaton.CLOCK.advance(Duration.ofMinutes(2));

            IntStream.range(0, 8)
                    .forEach(i -> assertThat(TestOrder.resultOf(claims.get(i), drivers.get(i)))
                            .isEqualTo("WON"));
            rides.forEach(ride -> assertThat(messages(ride, "ride.assigned"))
                    .singleElement()
                    .asString()
                    .startsWith("PENDING"));
            town.listen(customer).await("ride.accepted");
        } finally {
            customers.close();
            broker.start();
        }

        List<String> numbers = rides.stream().map(ride -> ride.no).toList();
        awaitEvents(
                queue,
                got -> got.stream()
                        .map(event -> event.at("/data/orderNo").asText())
                        .toList()
                        .containsAll(numbers));
        rides.forEach(ride -> await().atMost(PATIENCE)
                .until(() -> messages(ride, "%").stream().allMatch(message -> message.startsWith("SENT"))));
        town.hailed().wonBy(town.hireDriver(100));
        IntStream.range(0, 8)
                .forEach(i -> assertThat(rides.get(i).noticesTo(drivers.get(i))).containsExactly("grab.won"));
    }

    @ParameterizedTest
    @CsvSource({"binding,No queue is bound for it", "exchange,", "queue,"})
    void whatWasDeletedIsPutBackAndTheClaimIsSentAgain(String deleted, String error) throws Exception {
        town.hailed().wonBy(town.hireDriver(500));
        TestRide ride = town.hailed();
        Town.Person driver = town.hireDriver(500);
        onBroker(channel -> {
            switch (deleted) {
                case "binding" -> channel.queueUnbind("baton.claims", "baton.claims", "#");
                case "exchange" -> channel.exchangeDelete("baton.claims");
                default -> channel.queueDelete("baton.claims");
            }
        });

        ride.wonBy(driver);

        await().until(() -> messages(ride, "claim.made").get(0).startsWith("SENT " + requireNonNullElse(error, "")));
    }

    /** Runs {@code visit} while Baton takes nothing from the dead-letter queue, as when it is down. */
    private void withoutTheDeadLetterConsumer(Visit visit) throws Exception {
        var consumer = baton.bean(RabbitListenerEndpointRegistry.class).getListenerContainer("baton.dead");
        consumer.stop();
        try {
            onBroker(visit);
        } finally {
            consumer.start();
        }
    }

    private static void publishDead(Channel channel, String type) throws IOException {
        channel.basicPublish(
                "", "baton.dead", new AMQP.BasicProperties.Builder().type(type).build(), new byte[] {42});
    }

    private void awaitDeadLetter(String type) {
        await().atMost(PATIENCE)
                .until(() -> admin.all("/dead-letters").toString().contains(type));
    }

    private static void lookAtTheDeadLetter(Channel channel, int times) throws IOException {
        for (int look = 0; look < times; look++) {
            GetResponse got = await().pollDelay(Duration.ZERO)
                    .pollInterval(Duration.ofMillis(10))
                    .until(() -> channel.basicGet("baton.dead", false), Objects::nonNull);
            channel.basicReject(got.getEnvelope().getDeliveryTag(), true);
        }
    }

    @Test
    void aDeadLetterOutlastsBeingLookedAt() throws Exception {
        town.hailed().wonBy(town.hireDriver(500));
        String type = Town.unique("looked-at");

        withoutTheDeadLetterConsumer(channel -> {
            publishDead(channel, type);
            lookAtTheDeadLetter(channel, 25);
        });

        awaitDeadLetter(type);
    }

    @Test
    void aStrangersGarbageIsDeadLettered() throws Exception {
        town.hailed().wonBy(town.hireDriver(500));
        onBroker(channel -> channel.basicPublish(
                "baton.claims",
                "x",
                new AMQP.BasicProperties.Builder()
                        .type("garbage")
                        .messageId("1")
                        .build(),
                new byte[] {0, -1, 42}));

        await().until(() -> TestOrder.texts(admin.all("/dead-letters"), "type").contains("garbage"));
        town.hailed().wonBy(town.hireDriver(500));
    }

    @Test
    @Thorough
    void aPushReachesASocketOnAnotherNode() throws IOException {
        String[] settings = Stream.concat(
                        baton.database(),
                        Stream.of(
                                broker.setting(),
                                "baton.admin.password=" + TestBaton.ADMIN_PASSWORD,
                                "camunda.bpm.job-execution.enabled=false"))
                .toArray(String[]::new);
        try (var other = new JarBaton(Scratch.folder("node"), settings).ready()) {
            TestRide ride = town.hailed();
            List<Town.Person> here = List.of(town.hireDriver(500), town.hireDriver(500));
            List<SocketClient> there = here.stream()
                    .map(driver -> town.connect(new Town.Person(
                                    driver.id(),
                                    new Client(other.address, driver.client().headers())))
                            .socket())
                    .toList();

            ride.wonBy(here.get(0));

            there.get(0).await("grab.won");
            // This one is in no feed, so only the broker can have brought it.
            there.get(1).await("pool.changed");
        }
    }
}
