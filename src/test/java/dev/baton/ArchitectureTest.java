package dev.baton;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.methods;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import dev.baton.platform.database.Jdbc;
import dev.baton.platform.http.Allowed;
import java.io.File;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.springframework.web.bind.annotation.RequestMapping;

class ArchitectureTest {

    /** A row imports only rows below it. */
    private static final List<List<String>> ROWS = List.of(
            List.of("sample"),
            List.of(
                    "desk",
                    "desk.audit",
                    "desk.review",
                    "desk.accounts",
                    "desk.golive",
                    "desk.staff",
                    "order.custom",
                    "order.enginerest",
                    "money.cashier",
                    "wechat.pay",
                    "quote",
                    "platform.upkeep"),
            List.of("errand", "ride", "wechat.miniprogram", "grab.claim"),
            List.of("money.complaint", "ride.fare", "ride.track"),
            List.of("money.settlement"),
            List.of("grab", "print", "money.payment", "money.payout", "wechat"),
            List.of("money.bill", "notification.socket"),
            List.of(
                    "parties.courier",
                    "parties.merchant",
                    "money.ledger",
                    "notification.feed",
                    "notification.webhook",
                    "order.photo",
                    "parties.customer"),
            List.of("order", "parties.access"),
            List.of("parties.campus"),
            List.of(
                    "platform.engine",
                    "platform.outbox",
                    "platform.idempotency",
                    "platform.http",
                    "platform.spreadsheet"),
            List.of("platform.engine.task"),
            List.of("platform.engine.console"),
            List.of("platform.engine.correlation"),
            List.of("platform.stafflog"),
            List.of("platform.engine.diagram", "platform.engine.lean", "platform.database"),
            List.of("platform.support"),
            List.of("core"));

    private static final String DRILL = "sample.drill";

    /** The folders that belong to the feature above them. */
    private static final List<String> PARTS = List.of("", ".web", ".process", ".driver", ".cloud", ".paper");

    private static final JavaClasses BATON = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("dev.baton");

    private static String[] packages(Stream<String> features) {
        return features.flatMap(feature -> PARTS.stream().map(part -> "dev.baton." + feature + part))
                .toArray(String[]::new);
    }

    @Test
    void aRowImportsOnlyRowsBelowIt() {
        for (int row = 1; row < ROWS.size(); row++) {
            List<String> notBelow =
                    ROWS.subList(0, row + 1).stream().flatMap(List::stream).toList();
            for (String feature : ROWS.get(row)) {
                noClasses()
                        .that()
                        .resideInAnyPackage(packages(Stream.of(feature)))
                        .should()
                        .dependOnClassesThat()
                        .resideInAnyPackage(packages(Stream.concat(
                                Stream.of(DRILL), notBelow.stream().filter(other -> !other.equals(feature)))))
                        .check(BATON);
            }
        }
    }

    @Test
    void everyPackageHasARow() {
        classes()
                .that()
                .resideOutsideOfPackages("dev.baton", "dev.baton." + DRILL)
                .and()
                .doNotHaveSimpleName("package-info")
                .should()
                .resideInAnyPackage(packages(ROWS.stream().flatMap(List::stream)))
                .check(BATON);
    }

    @Test
    void thePlatformImportsNoFeature() {
        noClasses()
                .that()
                .resideInAPackage("dev.baton.platform..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(packages(
                        ROWS.stream().flatMap(List::stream).filter(feature -> !feature.matches("platform.*|core"))))
                .check(BATON);
    }

    @Test
    void theFirstScreenHasFifteenPackagesAtMost() {
        assertThat(new File("src/main/java/dev/baton").listFiles(File::isDirectory))
                .hasSizeBetween(1, 15);
    }

    @Test
    void theDrillIsOnlyAClient() {
        noClasses()
                .that()
                .resideInAPackage("dev.baton." + DRILL)
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(packages(ROWS.stream().flatMap(List::stream)))
                .check(BATON);
    }

    @Test
    void camundaStaysInEngineAndProcessPackages() {
        noClasses()
                .that()
                .resideOutsideOfPackages("dev.baton.platform.engine..", "..process")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("org.camunda..")
                .check(BATON);
    }

    @Test
    void routesAndDelegatesSendNoSql() {
        noClasses()
                .that()
                .resideInAnyPackage("..web", "..process")
                .should()
                .dependOnClassesThat()
                .belongToAnyOf(Jdbc.class)
                .check(BATON);
    }

    @Test
    void everyRouteButACallbackOrALoginSaysWhoMayCallIt() {
        methods()
                .that()
                .areMetaAnnotatedWith(RequestMapping.class)
                .and()
                .haveNameNotMatching(".*(Callback|Login)")
                .should()
                .beAnnotatedWith(Allowed.class)
                .check(BATON);
    }
}
