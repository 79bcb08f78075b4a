package dev.baton.benchmark;

import static dev.baton.sample.client.Client.json;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.baton.sample.client.Client;
import dev.baton.sample.client.Operator;
import dev.baton.sample.client.Reply;
import dev.baton.sample.client.Shop;
import dev.baton.sample.client.SocketClient;
import dev.baton.support.JarBaton;
import dev.baton.support.Postgres;
import dev.baton.support.Scratch;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.springframework.jdbc.core.simple.JdbcClient;

/** The jar in its promised heap, with a database of its own, a campus, and a rider and a customer for each client. */
final class Site implements AutoCloseable {
    static final String CAMPUS = "east";
    static final int OPEN = 2_000;
    private static final int SOCKETS = 2_000;

    final JarBaton baton;
    final Operator operator;
    final JdbcClient sql;
    final List<Client> riders;
    final List<Client> customers;

    private final List<SocketClient> sockets = new ArrayList<>();

    Site(Postgres postgres, String name, String... settings) throws IOException {
        baton = new JarBaton(
                        Scratch.folder(name),
                        JarBaton.secrets(Stream.concat(
                                        Stream.of(settings),
                                        Stream.of(
                                                "spring.datasource.url=" + postgres.create(name),
                                                "baton.errand.pay-within=1d",
                                                "baton.grab.pool-for=1d",
                                                "baton.grab.releases-a-day=0"))
                                .toArray(String[]::new)))
                .ready();
        sql = postgres.sql(name);
        operator = baton.operator();
        operator.openCampus(CAMPUS, "东校区");
        riders = IntStream.range(0, Load.CLIENTS)
                .mapToObj(client -> operator.hireRider("r" + client, CAMPUS))
                .toList();
        customers = IntStream.range(0, Load.CLIENTS)
                .mapToObj(client -> operator.as("CUSTOMER", "c" + client))
                .toList();
    }

    /** A site that has been in business for a while: finished orders, open ones and connected phones. */
    static Site inUse(Postgres postgres, String name, int finished) throws IOException {
        return new Site(postgres, name)
                .withPast(finished / Load.SHRINK)
                .withOpen(OPEN / Load.SHRINK)
                .withSockets();
    }

    Site withPast(int finished) {
        Past.fill(sql, errand(0), finished);
        return this;
    }

    /** Half of them are unpaid, and half lie in the pool. */
    Site withOpen(int open) {
        Load.times(open / 2, client -> {
            place(client, CAMPUS);
            paid(client, CAMPUS);
        });
        return this;
    }

    /** The riders' own among them, so that their notices are pushed. */
    Site withSockets() {
        Stream.concat(
                        riders.stream(),
                        IntStream.range(0, SOCKETS - riders.size()).mapToObj(n -> operator.as("CUSTOMER", "idle-" + n)))
                .forEach(person -> sockets.add(SocketClient.of(person, "")));
        return this;
    }

    /** Those that answer. */
    long socketsOpen() {
        return sockets.stream().map(socket -> socket.say("{}").await("pong")).count();
    }

    String liveHeap() throws IOException {
        String total = baton.jcmd("GC.class_histogram").strip();
        return Long.parseLong(total.substring(total.lastIndexOf(' ') + 1)) / 1_000_000 + " MB";
    }

    private String place(int client, String campus) {
        return customers
                .get(client)
                .post("/errands", Operator.errand(campus))
                .ok()
                .text("orderNo");
    }

    String paid(int client, String campus) {
        String no = place(client, campus);
        operator.cashier().paid(no, "TX-" + no, Operator.FEE).ok();
        return no;
    }

    String errand(int client) {
        String no = paid(client, CAMPUS);
        Operator.RIDERS_MESSAGES.forEach(message -> assertThat(riders.get(client)
                        .post("/errands/" + no + "/messages", message)
                        .outcome())
                .isEqualTo("applied"));
        return no;
    }

    /** Adds a campus with proof of delivery and a hold on earnings, and a shop that accepts its orders. */
    IntConsumer errandWithRules() {
        operator.openCampus("ruled", "南校区");
        operator.admin()
                .put(
                        "/campuses/ruled",
                        json("deliveryProof", "CODE", "riderMaySettle", false, "holdEarningsSeconds", 86_400))
                .ok();
        Shop shop = Shop.open(operator, "kitchen").change("acceptWithinSeconds", 300);
        List<Client> theirRiders = IntStream.range(0, Load.CLIENTS)
                .mapToObj(client -> operator.hireRider("ruled" + client, "ruled"))
                .toList();
        return client -> {
            ObjectNode meal = Operator.errand("ruled").put("customerId", "c" + client);
            meal.putArray("items").addAll(Shop.items());
            String no = shop.client().post("/errands", meal).ok().text("orderNo");
            String messages = "/errands/" + no + "/messages";
            Reply order = customers.get(client).get("/errands/" + no);
            operator.cashier().paid(no, "TX-" + no, order.number("amountFen")).ok();
            shop.client().post(messages, json("name", "MERCHANT_ACCEPT")).ok();
            Operator.RIDERS_MESSAGES
                    .subList(0, 2)
                    .forEach(message ->
                            theirRiders.get(client).post(messages, message).ok());
            theirRiders
                    .get(client)
                    .post(
                            messages,
                            json("name", "DELIVER", "buildingId", "12", "receiptCode", order.text("receiptCode")))
                    .ok();
            customers
                    .get(client)
                    .post(messages, json("name", "CONFIRM_RECEIPT"))
                    .ok();
        };
    }

    @Override
    public void close() {
        sockets.forEach(SocketClient::close);
        baton.kill();
        assertThat(baton.output()).doesNotContain("OutOfMemoryError");
    }
}
