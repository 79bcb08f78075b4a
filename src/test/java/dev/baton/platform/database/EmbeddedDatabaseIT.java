package dev.baton.platform.database;

import static dev.baton.sample.client.Client.json;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import dev.baton.sample.client.Client;
import dev.baton.sample.client.Operator;
import dev.baton.sample.client.Reply;
import dev.baton.support.JarBaton;
import dev.baton.support.Scratch;
import dev.baton.support.Thorough;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.datasource.DriverManagerDataSource;

/** The jar with no settings at all, as an operator first starts it. */
@Thorough
class EmbeddedDatabaseIT {

    private static final Path DIRECTORY = Scratch.folder("a folder with spaces");
    private static final Path DATA = DIRECTORY.resolve("baton-data");
    private static final String SHORT_GRACE = "baton.deadlines.grace=12s";

    private static JarBaton baton;

    @BeforeAll
    static void start() throws IOException {
        baton = new JarBaton(DIRECTORY).ready();
    }

    @AfterAll
    static void stoppingBatonStopsItsDatabase() {
        baton.close();
        assertThat(DATA.resolve("postgres/postmaster.pid")).doesNotExist();
    }

    private static String secret(String file) throws IOException {
        return Files.readString(DATA.resolve(file)).strip();
    }

    private static Operator operator() throws IOException {
        return new Operator(baton.address, "admin", secret("admin-password"), secret("payment-secret"));
    }

    private static List<String> pidFile() throws IOException {
        return Files.readAllLines(DATA.resolve("postgres/postmaster.pid"));
    }

    private static JdbcClient database(String password) throws IOException {
        return JdbcClient.create(new DriverManagerDataSource(
                "jdbc:postgresql://127.0.0.1:" + pidFile().get(3) + "/postgres", "postgres", password));
    }

    @Test
    void itIsDurableAndWantsItsPassword() throws IOException {
        JdbcClient sql = database(secret("database-password"));
        assertThat(Stream.of("fsync", "synchronous_commit", "full_page_writes")
                        .map(setting ->
                                sql.sql("show " + setting).query(String.class).single()))
                .containsOnly("on");
        assertThat(sql.sql("select auth_method from pg_hba_file_rules")
                        .query(String.class)
                        .list())
                .containsOnly("scram-sha-256");
        JdbcClient guessed = database("postgres");
        assertThatThrownBy(() -> guessed.sql("select 1").query().singleValue())
                .hasStackTraceContaining("password authentication failed");
    }

    @Test
    void itsFilesAreTheOwnersAloneAndItsSecretsAreInNoLog() throws IOException {
        try (Stream<Path> files = Files.walk(DATA)) {
            assertThat(files.filter(file -> !Files.isSymbolicLink(file)).toList())
                    .allSatisfy(file -> assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
                            .as(file.toString())
                            .endsWith("------"));
        }
        assertThat(baton.output() + secret("postgres.log"))
                .doesNotContain(secret("admin-password"), secret("payment-secret"), secret("database-password"));
    }

    @Test
    void aSecondBatonOnTheSameFolderIsRefusedInWords() throws IOException {
        try (var second = new JarBaton(DIRECTORY)) {
            assertThat(second.exitCode()).isNotZero();
            assertThat(second.output())
                    .contains("Another Baton is already using the data folder " + DATA, "另一个 Baton")
                    .doesNotContain("\tat ");
        }
        assertThat(operator().admin().get("/campuses").status()).isEqualTo(200);
    }

    @Test
    void aKilledDatabaseComesBackUnderARunningBaton() throws IOException {
        Operator operator = operator();
        operator.openCampus("west", "西校区");

        ProcessHandle.of(Long.parseLong(pidFile().get(0))).orElseThrow().destroyForcibly();

        String killed = pidFile().get(0);
        await().atMost(Duration.ofMinutes(1))
                .ignoreExceptions()
                .until(() -> !pidFile().get(0).equals(killed)
                        && operator.admin().get("/campuses/west").status() == 200);
    }

    @Test
    void afterKillNineItRestartsAndAQueuedScanComesBeforeTheDeadlineThatPassed() throws IOException {
        Operator operator = operator();
        operator.openCampus("east", "东校区");
        Client rider = operator.hireRider("9003", "east");
        operator.admin().put("/campuses/east", json("pickUpWithinSeconds", 4)).ok();
        List<String> orders = List.of("SCANNED", "FORGOTTEN");
        for (String no : orders) {
            operator.admin()
                    .post(
                            "/errands",
                            Operator.errand("east").put("customerId", "c").put("orderNo", no))
                    .ok();
            operator.cashier().paid(no, no, 300).ok();
        }
        orders.forEach(no -> rider.post("/errands/" + no + "/messages", json("name", "ACCEPT"))
                .ok());

        baton.kill();
        baton = new JarBaton(DIRECTORY, SHORT_GRACE).ready();

        var sameToken = new Client(baton.address, rider.headers());
        JdbcClient sql = database(secret("database-password"));
        await().atMost(Duration.ofSeconds(15))
                .until(() -> sql.sql("select bool_and(duedate_ > now() at time zone 'UTC') from act_ru_job")
                        .query(Boolean.class)
                        .single());
        assertThat(sameToken
                        .post(
                                "/errands/SCANNED/messages",
                                json("name", "PICKUP", "pickupCode", "A-17", "parcelCount", 1))
                        .text("status"))
                .isEqualTo("PICKED");
        await().atMost(Duration.ofMinutes(1))
                .until(() -> sameToken.get("/errands/FORGOTTEN").text("status").equals("PAID"));
    }

    @Test
    void aCallerPastTheRateIsToldWhenToComeBack() throws IOException {
        Client eager = operator().as("CUSTOMER", "eager");
        Reply refused = Stream.generate(() -> eager.get("/me"))
                .limit(20_000)
                .filter(reply -> reply.status() != 200)
                .findFirst()
                .orElseThrow();
        assertThat(refused.status() + " " + refused.text("code")).isEqualTo("429 RATE_LIMITED");
        assertThat(refused.headers().firstValue("Retry-After")).contains("1");
    }
}
