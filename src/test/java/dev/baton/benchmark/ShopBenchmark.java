package dev.baton.benchmark;

import static dev.baton.sample.client.Client.json;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.baton.sample.client.Client;
import dev.baton.sample.client.Concurrently;
import dev.baton.sample.client.Operator;
import dev.baton.sample.client.Reply;
import dev.baton.sample.client.Shop;
import dev.baton.support.AppPage;
import dev.baton.support.Browser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** 200 students at one shop, against as many plain errands. It prints its figures, and fails only if it oversells. */
class ShopBenchmark {
    private static final int STUDENTS = 200;
    private static final int STOCK = 150;
    private static final int ROUNDS = 9;

    @Test
    void twoHundredStudentsOrderAtOnce() throws IOException {
        var results = new ArrayList<String>();
        try (var postgres = Statements.countingServer();
                var site = new Site(postgres, "shop")) {
            Client admin = site.operator.admin();
            List<Client> students = IntStream.range(0, STUDENTS)
                    .mapToObj(n -> site.operator.as("CUSTOMER", "s" + n))
                    .toList();
            List<String> shops = List.of(shopWith(site, 20), shopWith(site, 500));
            var errands = new Timings();
            var meals = new Timings();
            for (int round = -ROUNDS; round < ROUNDS; round++) {
                String dish = "special" + round;
                admin.put(
                                "/merchants/" + shops.get(1) + "/dishes/" + dish,
                                json("name", dish, "priceFen", 1200, "dailyStock", STOCK))
                        .ok();
                ObjectNode meal = Operator.errand(Site.CAMPUS).put("merchantId", shops.get(1));
                meal.putArray("items").add(json("dishId", dish, "quantity", 1));
                // The rounds before the first warm the JVM up.
                assertThat(atOnce(students, Operator.errand(Site.CAMPUS), round < 0 ? new Timings() : errands))
                        .containsOnly("applied");
                assertThat(atOnce(students, meal, round < 0 ? new Timings() : meals))
                        .containsOnly("applied", "SOLD_OUT")
                        .filteredOn("applied"::equals)
                        .hasSize(STOCK);
            }
            results.add("plain errands: " + errands);
            results.add("meals: %s; p99 %.2f times".formatted(meals, meals.percentile(99) / errands.percentile(99)));
            results.addAll(openInABrowser(site, shops));
            assertThat(admin.get("/audit").list("findings")).isEmpty();
        }
        Files.write(Path.of("target", "shop.txt"), results);
    }

    /**
     * From the tap on a shop to the first frame that shows its dishes, each time in an app that has just been loaded.
     */
    private static List<String> openInABrowser(Site site, List<String> shops) throws IOException {
        List<Timings> timings = List.of(new Timings(), new Timings());
        try (var browser = new Browser()) {
            var app = new AppPage(browser);
            browser.resize(375, 740);
            browser.open(site.operator
                    .admin()
                    .post("/sign-in-links", json("role", "CUSTOMER", "subject", "s0"))
                    .text("url"));
            app.shows("From the shops");
            for (int turn = 0; turn < 2 * ROUNDS; turn++) {
                browser.open("about:blank");
                browser.open(site.baton.address + "/app/#/customer/shops");
                app.shows(shops.get(turn % 2));
                timings.get(turn % 2).add(((Number) browser.run("""
                        const start = performance.now();
                        [...document.querySelectorAll('button')].find((button) => button.innerText.includes('%s')).click();
                        const look = () => requestAnimationFrame(() => document.querySelector('.stepper') ? setTimeout(() => done(performance.now() - start)) : look());
                        look()""".formatted(shops.get(turn % 2)))).doubleValue());
            }
        }
        return IntStream.of(0, 1)
                .mapToObj(n -> "opening " + shops.get(n) + ": " + timings.get(n))
                .toList();
    }

    private static String shopWith(Site site, int dishes) {
        String id = Shop.open(site.operator, dishes + "-dishes")
                .change("name", dishes + "-dishes")
                .id();
        String csv = IntStream.range(0, dishes)
                .mapToObj(n -> "分类%d,菜品%d,12,份量：小份/大份+2；辣度：不辣/微辣/特辣,100".formatted(n / 25, n))
                .collect(Collectors.joining("\n", "分类,菜名,价格,规格,库存\n", ""));
        site.operator
                .admin()
                .upload("/merchants/" + id + "/menu-imports", csv.getBytes(UTF_8))
                .ok();
        return id;
    }

    /** Only the orders that are placed are timed, since a refusal is quicker. */
    private static List<String> atOnce(List<Client> students, ObjectNode order, Timings timings) {
        return Concurrently.run(students.stream()
                .<Supplier<String>>map(student -> () -> {
                    long start = System.nanoTime();
                    Reply reply = student.post("/errands", order);
                    if (reply.status() == 201) {
                        timings.add((System.nanoTime() - start) / 1e6);
                    }
                    return reply.outcome();
                })
                .toList());
    }
}
