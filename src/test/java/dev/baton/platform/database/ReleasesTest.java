package dev.baton.platform.database;

import static dev.baton.sample.client.Client.json;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.baton.sample.client.Shop;
import dev.baton.support.BatonTest;
import dev.baton.support.Scratch;
import dev.baton.support.TestErrand;
import dev.baton.support.TestPrint;
import dev.baton.support.TestRide;
import dev.baton.support.TestWithdrawal;
import dev.baton.support.Town;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.camunda.bpm.engine.RepositoryService;
import org.camunda.bpm.engine.impl.cfg.ProcessEngineConfigurationImpl;
import org.camunda.bpm.engine.repository.DeploymentBuilder;
import org.junit.jupiter.api.Test;

/** What a database that an earlier release wrote needs of this one. */
class ReleasesTest extends BatonTest {
    private static final Path RELEASED = Path.of("src", "test", "resources", "released.txt");

    /** Each migration with its checksum, and each bean, method, user task and form that a diagram names. */
    private Set<String> inUse() throws IOException {
        var used = new TreeSet<>(baton.sql
                .sql("select concat_ws(' ', 'migration', version, checksum) from flyway_schema_history")
                .query(String.class)
                .list());
        try (Stream<Path> files = Files.walk(Path.of("bpmn"), 3)) {
            for (Path diagram :
                    files.filter(file -> file.toString().endsWith(".bpmn")).toList()) {
                String xml = Files.readString(diagram);
                Map.of("bean ", "\\$\\{!?([\\w.]+)", "task ", "userTask id=\"(\\w+)", "form ", "formRef=\"([\\w-]+)")
                        .forEach((kind, pattern) -> Pattern.compile(pattern)
                                .matcher(xml)
                                .results()
                                .forEach(found -> used.add(kind + found.group(1))));
            }
        }
        return used;
    }

    @Test
    void whatIsInUseIsListedAndWhatIsListedStillExists() throws IOException {
        List<String> released = Files.readAllLines(RELEASED).stream()
                .filter(line -> !line.startsWith("#"))
                .toList();
        Set<String> used = inUse();
        Files.write(Path.of("target", "in-use.txt"), used);

        assertThat(released)
                .as("add the new lines of target/in-use.txt to %s", RELEASED)
                .containsAll(used);
        assertThat(released).allMatch(line -> {
            String[] parts = line.split("[ .]", -1);
            return switch (parts[0]) {
                case "bean" ->
                    baton.beans(Object.class).containsKey(parts[1])
                            && (parts.length == 2
                                    || Stream.of(baton.beans(Object.class)
                                                    .get(parts[1])
                                                    .getClass()
                                                    .getMethods())
                                            .anyMatch(method -> method.getName().matches("(?i)(get)?" + parts[2])));

                case "form" -> Files.exists(Path.of("bpmn", "forms", parts[1] + ".form"));
                default -> used.contains(line);
            };
        });
    }

    @Test
    void theEmbeddedServersMajorVersionIsPartOfTheFormat() throws IOException {
        assertThat(baton.folder.resolve("postgres/PG_VERSION")).hasContent("17");
        Path other = Scratch.folder("older");
        Files.writeString(Files.createDirectory(other.resolve("postgres")).resolve("PG_VERSION"), "16\n");

        assertThatThrownBy(() -> new EmbeddedDatabase(new DataFolder(other.toString())))
                .hasMessageContaining("of PostgreSQL 16, and this Baton carries 17");
    }

    @Test
    void whatWaitsAnywhereFinishesAfterEveryDiagramHasChanged() throws IOException {
        town.earn(200_000);
        List<TestErrand> errands = Stream.of("CREATED", "PAID", "ACCEPTED", "PICKED", "DELIVERED")
                .map(town::errandAt)
                .toList();
        TestErrand disputed = town.errandAt("PICKED");
        disputed.report("DAMAGED").ok();
        TestErrand cancelled = town.errandAt("PAID");
        cancelled.send(customer, "CANCEL").ok();
        var rides = new LinkedHashMap<TestRide, Town.Person>();
        for (String status : List.of("AWAIT_PAYMENT", "IN_SERVICE", "AWAIT_CAR", "DISPATCHING")) {
            Town.Person driver = town.hireDriver(500 - 100 * rides.size());
            rides.put(town.hailed().reach(status, driver), driver);
        }
        List<TestWithdrawal> withdrawals = Stream.of(100L, 100_001L)
                .map(fen -> TestWithdrawal.of(town, rider, fen))
                .toList();
        Shop shop = town.openShop().install("p", json("driver", "PULL"));
        List<TestPrint> tickets = Stream.generate(() -> TestPrint.registered(baton, shop, "p"))
                .limit(3)
                .toList();
        shop.pull("p").ok();
        tickets.get(1).report("UNKNOWN").ok();

        RepositoryService diagrams = baton.engine.getRepositoryService();
        String deployment = deployChanged(diagrams);
        try {
            TestErrand fresh = town.placed();
            assertThat(baton.engine
                            .getRuntimeService()
                            .getActiveActivityIds(
                                    baton.instancesOf(fresh.no).get(0).getId()))
                    .containsExactly("Wait_Payment");
            disputed.decide("RESUME").ok();
            // Its old diagram now calls the new grab.
            errands.get(2).send(dispatcher, "RELEASE").ok();
            errands.get(2).reassign(rider).ok();
            List<TestErrand> all =
                    Stream.concat(errands.stream(), Stream.of(fresh, disputed)).toList();
            all.forEach(errand -> errand.reach("COMPLETED"));
            rides.forEach((ride, driver) -> ride.reach("COMPLETED", driver));
            cancelled.refundEnds("succeeded").ok();
            withdrawals.get(1).decide(admin, "APPROVE").ok();
            withdrawals.forEach(
                    withdrawal -> withdrawal.cashierSays("succeeded").ok());
            tickets.forEach(ticket -> ticket.report("CONFIRM").ok());

            assertThat(Stream.of(
                                    all.stream().map(order -> order.no),
                                    rides.keySet().stream().map(ride -> ride.no),
                                    Stream.of(cancelled.no),
                                    withdrawals.stream().map(TestWithdrawal::no),
                                    tickets.stream().map(TestPrint::id))
                            .flatMap(numbers -> numbers))
                    .allMatch(number -> baton.instancesOf(number).isEmpty());
            assertThat(rider.wallet()).isEqualTo(200_000 - 100_101 + 7 * 240 + " + 0");
        } finally {
            diagrams.deleteDeployment(deployment, true);
        }
    }

    /** As a later release would. The check is lifted, since it holds a diagram to this release. */
    private String deployChanged(RepositoryService diagrams) throws IOException {
        DeploymentBuilder deployment = diagrams.createDeployment();
        for (String name : List.of("errand", "ride", "grab", "print", "refund", "payout")) {
            deployment.addString(
                    name + ".bpmn",
                    Files.readString(Path.of("bpmn", name + ".bpmn")).replace("Task_Await", "Wait_"));
        }
        var engine = (ProcessEngineConfigurationImpl) baton.engine.getProcessEngineConfiguration();
        engine.getDeploymentCache()
                .setDeployers(engine.getDeployers().stream()
                        .filter(deployer -> !engine.getCustomPreDeployers().contains(deployer))
                        .toList());
        try {
            return deployment.deploy().getId();
        } finally {
            engine.getDeploymentCache().setDeployers(engine.getDeployers());
        }
    }
}
