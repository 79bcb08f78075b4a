package dev.baton;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.methods;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import dev.baton.core.Jdbc;
import dev.baton.http.Allowed;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.springframework.web.bind.annotation.RequestMapping;

class ArchitectureTest {

    /** A row imports only rows below it. */
    private static final List<List<String>> ROWS = List.of(
            List.of("sample"),
            List.of("desk", "audit", "upkeep", "cashier", "wechat", "quote"),
            List.of("errand", "ride"),
            List.of("grab", "print", "payment", "payout"),
            List.of("bill"),
            List.of("courier", "merchant", "ledger", "notification"),
            List.of("order", "campus", "access"),
            List.of("engine", "outbox", "idempotency", "http", "spreadsheet"),
            List.of("database"),
            List.of("core"));

    private static final JavaClasses BATON = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("dev.baton");

    private static String[] packages(Stream<String> features) {
        return features.map(feature -> "dev.baton." + feature + "..").toArray(String[]::new);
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
                                Stream.of("drill"), notBelow.stream().filter(other -> !other.equals(feature)))))
                        .check(BATON);
            }
        }
    }

    @Test
    void everyPackageHasARow() {
        classes()
                .that()
                .resideOutsideOfPackages("dev.baton", "dev.baton.drill")
                .should()
                .resideInAnyPackage(packages(ROWS.stream().flatMap(List::stream)))
                .check(BATON);
    }

    @Test
    void theDrillIsOnlyAClient() {
        noClasses()
                .that()
                .resideInAPackage("dev.baton.drill")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(packages(ROWS.stream().flatMap(List::stream)))
                .check(BATON);
    }

    @Test
    void camundaStaysInEngineAndProcessPackages() {
        noClasses()
                .that()
                .resideOutsideOfPackages("dev.baton.engine", "dev.baton.*.process")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("org.camunda..")
                .check(BATON);
    }

    @Test
    void routesAndDelegatesSendNoSql() {
        noClasses()
                .that()
                .resideInAnyPackage("dev.baton.*.web", "dev.baton.*.process")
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
