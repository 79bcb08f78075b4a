package dev.baton.platform.engine.diagram;

import static dev.baton.support.Drawing.AFTER_PAYMENT;
import static dev.baton.support.Drawing.approval;
import static dev.baton.support.Drawing.byTable;
import static dev.baton.support.Drawing.flow;
import static dev.baton.support.Drawing.message;
import static dev.baton.support.Drawing.notice;
import static dev.baton.support.Drawing.onlyIf;
import static dev.baton.support.Drawing.pause;
import static dev.baton.support.Drawing.task;
import static dev.baton.support.Drawing.worker;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.baton.errand.ErrandType;
import dev.baton.errand.ParcelSize;
import dev.baton.support.Drawing;
import dev.baton.support.Tables;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class DiagramCheckTest {

    private static Drawing errand() {
        return Drawing.of("errand");
    }

    private static Drawing afterPayment(String step) {
        return errand().on(AFTER_PAYMENT, step);
    }

    private static Arguments refused(Drawing drawing, String label, String remedy) {
        return Arguments.of(label, remedy, drawing);
    }

    static Stream<Arguments> forbidden() {
        String delegate =
                "<bpmn:serviceTask id='@a' name='Pay again' camunda:delegateExpression='${%s}'/>" + flow("@a", "NEXT");
        return Stream.of(
                refused(
                        afterPayment(worker("risk").replace("targetRef='@e'", "targetRef='@a'")),
                        "Check 核对",
                        "Put a user task or a timer in the loop"),
                refused(afterPayment(worker("${ledger}")), "Check 核对", "a topic such as risk-check"),
                refused(
                        afterPayment(worker("risk").replace("'outcomes'", "'answerWithin'")),
                        "Check 核对",
                        "a duration such as PT5M"),
                refused(
                        afterPayment(worker("risk")
                                .replace("</camunda:properties>", "</camunda:properties><camunda:inputOutput/>")),
                        "Check 核对",
                        "only: answerWithin, outcomes, topic, type"),
                refused(
                        errand().on("Flow_AwaitPickup_RecordPickup", worker("risk")),
                        "Check 核对",
                        "cannot wait between"),
                refused(afterPayment(delegate.formatted("mine")), "Pay again", "give it the type External"),
                refused(afterPayment(byTable("risk", task("DONE"))), "Look up", "Put its .dmn file in the same folder"),
                refused(
                        afterPayment(byTable("risk", task("DONE")))
                                .with(Tables.choice("risk", "FIRST", "hour", "1|'YES'", "2|'MAYBE'")),
                        "Look up",
                        "gives MAYBE in row 2"),
                refused(
                        Drawing.ownProcess("call", "ride.rated", byTable("risk", task("DONE")))
                                .with(Tables.choice("risk", "FIRST", "size", "|'YES'")),
                        "Look up",
                        "reads size, which is not available"),
                refused(
                        afterPayment(onlyIf("${facts.condition == 'rain'}", task("DONE"))),
                        "Which way?",
                        "in capitals"),
                refused(
                        Drawing.ownProcess("call", "errand.rated", approval()),
                        "Own1e",
                        "cannot cancel or change its order"),
                refused(
                        Drawing.ownProcess("call", "errand.rated", delegate.formatted("settleErrand")),
                        "Pay again",
                        "paid twice"),
                refused(
                        Drawing.ownProcess("call", "errand.rated", message("WEIGH", "COURIER")),
                        "Weigh 称重",
                        "Put a timer on it"),
                refused(
                        Drawing.ownProcess("call", "errand.rated", task("DONE"))
                                .replace(
                                        "<bpmn:startEvent ",
                                        "<bpmn:extensionElements><camunda:executionListener event='start' expression='${ledger}'/></bpmn:extensionElements><bpmn:startEvent "),
                        "call",
                        "Remove its listeners"),
                refused(errand().replace("Task_RecordPayment", "Task_Mine"), "Record payment 记录支付", "is missing"),
                refused(
                        errand().replace(
                                        "sourceRef=\"Stage_Collection\" targetRef=\"Stage_Delivery\"",
                                        "sourceRef=\"Stage_Collection\" targetRef=\"Stage_Settlement\""),
                        "Until pick-up",
                        "lead only to"),
                refused(
                        afterPayment(onlyIf("${facts.hour > 22}", "<bpmn:endEvent id='@a' name='Too late'/>")),
                        "Too late",
                        "would not be settled"),
                refused(afterPayment(delegate.formatted("recordPayment")), "Pay again", "paid twice"),
                refused(afterPayment(delegate.formatted("nobody")), "Pay again", "can only use ${notify}"),
                refused(
                        errand().replace(
                                        "id=\"Task_RecordPickup\"",
                                        "id=\"Task_RecordPickup\" camunda:asyncBefore=\"true\""),
                        "Check the goods",
                        "Untick"),
                refused(
                        errand().on("Flow_AwaitPickup_RecordPickup", task("DONE")),
                        "Check 核对",
                        "Move it to just after “Check the goods"),
                refused(errand().on("Flow_PaymentDue_AwaitPayment", task("DONE")), "Check 核对", "cannot wait between"),
                refused(errand().on("Flow_Listing_AwaitRider", task("DONE")), "Check 核对", "cannot wait between"),
                refused(afterPayment(onlyIf("${facts.weight > 3}", task("DONE"))), "Which way?", "facts.amountFen"),
                refused(
                        afterPayment(onlyIf("${facts.type == 'FOOD'}", task("DONE"))),
                        "Which way?",
                        "PICKUP, BUY, ERRAND"),
                refused(afterPayment(onlyIf("${ledger.post(1)}", task("DONE"))), "Which way?", "no scripts"),
                refused(
                        afterPayment(onlyIf("${facts.hour > 1 && facts.class == 'x'}", task("DONE"))),
                        "Which way?",
                        "There is no facts.class"),
                refused(
                        afterPayment(onlyIf("${facts.hour > 1}", task("DONE")).replace(" default='@a_NEXT'", "")),
                        "Which way?",
                        "no default"),
                refused(afterPayment(approval().replace("== 'REJECT'", "== 'MAYBE'")), "Which way?", "outcome MAYBE"),
                refused(afterPayment(message("WEIGH", "PORTER")), "Weigh 称重", "Choose from: CUSTOMER"),
                refused(afterPayment(message("WEIGH", "COURIER")), "Weigh 称重", "Nobody holds the order yet"),
                refused(afterPayment(message("PICKUP", "DISPATCHER")), "Weigh 称重", "Create a new message"),
                refused(afterPayment(notice("EVERYONE")), "Tell", "Choose from"),
                refused(afterPayment(pause("soon")), "Pause", "PT10M"),
                refused(afterPayment(task("DONE").replace("Check&", "${1+1}&")), "${1+1} 核对", "no expression"),
                refused(
                        afterPayment(
                                "<bpmn:scriptTask id='@a' name='Sum' scriptFormat='js'><bpmn:script>1</bpmn:script></bpmn:scriptTask>"
                                        + flow("@a", "NEXT")),
                        "Sum",
                        "not supported"),
                refused(errand().on("Flow_Collection_Delivery", approval()), "Own1e", "only before its pick-up"),
                refused(
                        errand().replace("15 minutes&#10;15", "20 minutes&#10;25"),
                        "20 minutes",
                        "and the duration agree"),
                refused(
                        Drawing.of("refund")
                                .on(
                                        Drawing.of("refund")
                                                .all("sequenceFlow id=\"(\\w+)")
                                                .get(0),
                                        task("DONE")),
                        "Check 核对",
                        "Only the errand, ride and print"));
    }

    @ParameterizedTest(name = "{0}: {1}")
    @MethodSource("forbidden")
    void aFaultNamesItsFileItsElementAndItsRemedy(String label, String remedy, Drawing drawing) {
        assertThat(drawing.faults())
                .anySatisfy(fault -> assertThat(fault)
                        .startsWith(drawing.process + ".bpmn: “" + label)
                        .contains(remedy)
                        .containsPattern("\\p{IsHan}"));
    }

    @Test
    void allFaultsAreToldAtOnce() {
        assertThat(afterPayment(pause("soon"))
                        .on(AFTER_PAYMENT, notice("EVERYONE"))
                        .on("Flow_AwaitPickup_RecordPickup", task("DONE"))
                        .faults())
                .hasSize(3);
    }

    @Test
    void anExternalEntityIsRefusedUnread(@TempDir Path folder) throws IOException {
        Path secret = Files.writeString(folder.resolve("secret"), "hunter2");
        Drawing drawing = errand().replace(
                        "<bpmn:definitions",
                        "<!DOCTYPE d [<!ENTITY x SYSTEM '%s'>]><bpmn:definitions".formatted(secret.toUri()))
                .replace("</bpmn:documentation>", "&x;</bpmn:documentation>");

        assertThat(drawing.faults())
                .singleElement()
                .asString()
                .contains("external entities")
                .doesNotContain("hunter2");
    }

    @Test
    void batonsOwnFilesAndTheExamplePass() {
        DiagramCheck.Result result = DiagramCheck.of(BuiltIn.files());

        assertThat(result.faults()).isEmpty();
        assertThat(result.accepted()).containsOnlyKeys(BuiltIn.files().keySet());
        assertThat(Drawing.example().faults()).isEmpty();
    }

    @Test
    void codesMayBeTypedInAnyCaseAndWidth() {
        assertThat(afterPayment(message("WEIGH", " customer， ｍerchant ")).faults())
                .isEmpty();
    }

    @Test
    void theValuesThatAGatewayMayNameAreTheErrands() {
        assertThat(Stream.of(ErrandType.values()).map(Enum::name))
                .containsExactlyInAnyOrderElementsOf(Fact.TYPE.choices());
        assertThat(Stream.of(ParcelSize.values()).map(Enum::name))
                .containsExactlyInAnyOrderElementsOf(Fact.SIZE.choices());
    }

    @Test
    void aProcessThatNoEventStartsIsToldTheEvents() {
        assertThat(Drawing.ownProcess("call", "errand.finished", task("DONE")).faults())
                .singleElement()
                .asString()
                .contains("errand.completed");
    }

    @Test
    void noFileIsPassedOverInSilence() throws IOException {
        Path folder = Drawing.examples("surcharges", "risk-check", "follow-up-call");
        Files.writeString(folder.resolve("spare.dmn"), Tables.choice("spare", "FIRST", "hour", "1|'YES'"));
        Files.createDirectory(folder.resolve("tables"));
        Files.writeString(folder.resolve("prices.dmn.xml"), "");

        assertThat(check("--check-diagrams", folder.toString()))
                .startsWith("0 ")
                .contains("No task uses the table spare", "tables\n", "prices.dmn.xml\n", "worker.mjs\n")
                .contains("Fit to use: [errand.bpmn, follow-up-call.bpmn, risk.dmn, spare.dmn, surcharges.dmn]")
                .doesNotContain("No task uses the table risk");
    }

    @Test
    void aCopyOfAnOlderRevisionIsPointedOut(@TempDir Path folder) throws IOException {
        Drawing older = errand();
        older.replace(older.all("(name=\"revision\" value=\"\\d+\")").get(0), "name=\"revision\" value=\"0\"");

        assertThat(check("--check-diagrams=" + older.savedIn(folder)))
                .startsWith("0 ")
                .contains("has changed since you copied it (revision 0 →");
    }

    @Test
    void theCommandSaysWhetherAFolderIsFit(@TempDir Path folder) throws IOException {
        assertThat(check("--check-diagrams", Drawing.EXAMPLE.toString()))
                .startsWith("0 ")
                .contains("Fit to use: [errand.bpmn]");
        assertThat(check(
                        "--check-diagrams",
                        afterPayment(pause("soon")).savedIn(folder).toString()))
                .startsWith("1 ")
                .contains("Pause");
        assertThat(check("--check-diagrams", folder.resolve("none").toString()))
                .startsWith("1 ")
                .contains("cannot be read");
        assertThat(check("--check-diagrams")).startsWith("2 ").contains("Usage");
    }

    private static String check(String... arguments) {
        var out = new ByteArrayOutputStream();
        return DiagramFolder.checkIfAsked(List.of(arguments), new PrintStream(out, true, UTF_8))
                        .orElseThrow() + " " + out.toString(UTF_8);
    }

    @Test
    void aDiagramsRevisionRisesWhenItChanges() throws IOException {
        List<String> now = BuiltIn.diagrams()
                .map(file -> file.process().id())
                .map(process -> process + " " + DiagramCheck.fingerprintOf(process))
                .toList();
        Files.write(Path.of("target", "revisions.txt"), now);

        assertThat(Files.readAllLines(Path.of("src", "test", "resources", "revisions.txt")))
                .as("raise the changed diagram's revision, and copy target/revisions.txt to src/test/resources")
                .isEqualTo(now);
    }

    @Test
    void aDiagramForCamunda8IsOneFaultThatSaysSo() throws IOException {
        String converted = Files.readString(Path.of("bpmn", "print.bpmn"))
                .replace("Camunda Platform", "Camunda Cloud")
                .replace("<bpmn:definitions ", "<bpmn:definitions xmlns:zeebe=\"http://camunda.org/schema/zeebe/1.0\" ")
                .replace("camunda:propert", "zeebe:propert");

        assertThat(DiagramCheck.of(Map.of("print.bpmn", converted.getBytes(UTF_8)))
                        .faults())
                .singleElement()
                .asString()
                .contains("Camunda 8");
    }
}
