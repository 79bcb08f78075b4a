package dev.baton;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.methods;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import com.tngtech.archunit.lang.ArchCondition;
import dev.baton.money.settlement.Funds;
import dev.baton.money.settlement.Rulings;
import dev.baton.money.settlement.Takings;
import dev.baton.order.command.Admission;
import dev.baton.platform.database.Jdbc;
import dev.baton.platform.http.Allowed;
import dev.baton.print.TicketRules;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.springframework.stereotype.Component;
import org.springframework.web.bind.annotation.RequestMapping;

class ArchitectureTest {

    /** A row imports only rows below it. */
    private static final List<List<String>> ROWS = List.of(
            List.of("sample"),
            List.of("app"),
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
                    "platform.upkeep"),
            List.of("errand", "ride", "wechat.miniprogram", "grab.claim"),
            List.of("order.change"),
            List.of("money.complaint", "ride.fare", "ride.track"),
            List.of("money.settlement"),
            List.of("grab", "print", "shop", "money.payment", "money.payout", "wechat"),
            List.of("money.bill", "notification.socket", "order.rating", "parties.application"),
            List.of(
                    "parties.courier",
                    "parties.merchant",
                    "money.ledger",
                    "notification.feed",
                    "notification.webhook",
                    "order.photo",
                    "order.web",
                    "parties.customer"),
            List.of("order.command"),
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

    private static final String[] OUTSIDERS = {"dev.baton.sample.client", "dev.baton.sample.drill"};

    private static final JavaClasses BATON = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("dev.baton");

    /** A folder that has no row of its own belongs to the feature above it. */
    private static Optional<String> featureOf(JavaClass type) {
        return ROWS.stream()
                .flatMap(List::stream)
                .filter(feature -> (type.getPackageName() + ".").startsWith("dev.baton." + feature + "."))
                .max(Comparator.comparing(String::length));
    }

    private static DescribedPredicate<JavaClass> in(Stream<String> features) {
        List<String> names = features.toList();
        return DescribedPredicate.describe(
                "belong to " + names,
                type -> featureOf(type).filter(names::contains).isPresent());
    }

    @Test
    void aRowImportsOnlyRowsBelowIt() {
        for (int row = 1; row < ROWS.size(); row++) {
            List<String> notBelow =
                    ROWS.subList(0, row + 1).stream().flatMap(List::stream).toList();
            for (String feature : ROWS.get(row)) {
                noClasses()
                        .that(in(Stream.of(feature)))
                        .should()
                        .dependOnClassesThat(in(notBelow.stream().filter(other -> !other.equals(feature))))
                        .check(BATON);
            }
        }
    }

    @Test
    void everyPackageHasARow() {
        classes()
                .that()
                .resideOutsideOfPackage("dev.baton")
                .and()
                .doNotHaveSimpleName("package-info")
                .should(ArchCondition.from(in(ROWS.stream().flatMap(List::stream))))
                .check(BATON);
    }

    @Test
    void thePlatformImportsNoFeature() {
        noClasses()
                .that()
                .resideInAPackage("dev.baton.platform..")
                .should()
                .dependOnClassesThat(
                        in(ROWS.stream().flatMap(List::stream).filter(feature -> !feature.matches("platform.*|core"))))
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
                .resideInAnyPackage(OUTSIDERS)
                .should()
                .dependOnClassesThat(in(ROWS.stream().flatMap(List::stream))
                        .and(JavaClass.Predicates.resideOutsideOfPackages(OUTSIDERS)))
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
    void rulesReachNoServiceAndNoTable() {
        noClasses()
                .that()
                .resideInAPackage("..rules")
                .or()
                .belongToAnyOf(TicketRules.class, Admission.class, Rulings.class, Funds.class, Takings.class)
                .should()
                .dependOnClassesThat()
                .areMetaAnnotatedWith(Component.class)
                .check(BATON);
    }

    @Test
    void noComponentHasMoreThanTenDependencies() {
        assertThat(BATON.stream()
                        .filter(type -> type.isMetaAnnotatedWith(Component.class))
                        .flatMap(type -> type.getConstructors().stream()))
                .isNotEmpty()
                .filteredOn(constructor -> constructor.getParameters().size() > 10)
                .isEmpty();
    }

    @Test
    void onlyTheEnginesPackageNamesItsTables() throws IOException {
        try (Stream<Path> sources = Files.walk(Path.of("src/main/java"))) {
            assertThat(sources.filter(file -> file.toString().endsWith(".java")
                            && !file.startsWith("src/main/java/dev/baton/platform/engine")))
                    .isNotEmpty()
                    .allSatisfy(file -> assertThat(Files.readString(file))
                            .as("%s", file)
                            .doesNotContainPattern("\\bact_(ru|re|hi|id|ge)_"));
        }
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
                .haveNameNotMatching(".*(Callback|Login)|getAppProfile|getDishPhoto")
                .should()
                .beAnnotatedWith(Allowed.class)
                .check(BATON);
    }
}
