package dev.baton.platform.engine.diagram;

import static dev.baton.support.Drawing.flow;
import static dev.baton.support.Drawing.message;
import static dev.baton.support.Drawing.notice;
import static dev.baton.support.Drawing.onlyIf;
import static dev.baton.support.Drawing.pause;
import static dev.baton.support.Drawing.task;
import static org.assertj.core.api.Assertions.assertThat;

import dev.baton.support.Drawing;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;

/** One random edit that could break the promise, among harmless ones. */
class ForbiddenEditsTest {

    private static <T> T anyOf(List<T> all, Random random) {
        return all.get(random.nextInt(all.size()));
    }

    @Property(seed = "20260015", tries = 60, shrinking = ShrinkingMode.OFF)
    void eachIsRefused(@ForAll Random random) {
        Drawing drawing = Drawing.of(anyOf(List.of("errand", "ride", "print"), random));
        List<String> open = List.copyOf(drawing.openFlows().keySet());
        List<String> flows = drawing.all("sequenceFlow id=\"(\\w+)");
        String flow = anyOf(flows, random);
        String serviceTask = anyOf(drawing.all("serviceTask id=\"(\\w+)"), random);
        String call = anyOf(drawing.all("(camunda:delegateExpression=\"[^\"]+\")"), random);
        String target = drawing.all("sequenceFlow id=\"" + flow + "\"[^>]*targetRef=\"(\\w+)")
                .get(0);
        String elsewhere = anyOf(
                drawing.all("targetRef=\"(\\w+)").stream()
                        .filter(id -> !id.equals(target))
                        .toList(),
                random);
        drawing.on(anyOf(open, random), task("DONE"))
                .on(
                        anyOf(flows, random),
                        notice("MERCHANT")
                                .replace("MERCHANT", drawing.process.equals("print") ? "MERCHANT" : "CUSTOMER"));
        assertThat(drawing.faults()).isEmpty();

        anyOf(
                        List.<Runnable>of(
                                () -> drawing.on(
                                        flow,
                                        onlyIf(
                                                "${facts.hour > 3}",
                                                task("DONE")
                                                        .replace("targetRef='NEXT'", "targetRef='" + elsewhere + "'"))),
                                () -> drawing.on(flow, onlyIf("${facts.hour > 3}", "<bpmn:endEvent id='@a'/>")),
                                () -> drawing.on(
                                        flow, "<bpmn:serviceTask id='@a' %s/>".formatted(call) + flow("@a", "NEXT")),
                                () -> drawing.on(
                                        flow,
                                        "<bpmn:parallelGateway id='@a'/>" + flow("@a", "NEXT")
                                                + flow("@a", "NEXT").replace("id='@a", "id='@b")),
                                () -> drawing.on(
                                        anyOf(
                                                flows.stream()
                                                        .filter(id -> !open.contains(id))
                                                        .toList(),
                                                random),
                                        anyOf(List.of(task("DONE"), pause("PT1M"), message("WEIGH", "ADMIN")), random)),
                                () -> drawing.replace(
                                        "serviceTask id=\"" + serviceTask + "\"",
                                        "serviceTask camunda:%s=\"true\" id=\"%s\""
                                                .formatted(
                                                        anyOf(List.of("asyncBefore", "asyncAfter"), random),
                                                        serviceTask)),
                                () -> drawing.replace(serviceTask + "\"", "Task_Mine\""),
                                () -> drawing.replace(call, "camunda:delegateExpression=\"${notify}\""),
                                () -> drawing.replace(
                                        anyOf(drawing.all("(>\\$\\{[^<]+)</bpmn:conditionExpression"), random),
                                        ">${facts.hour &gt; 3}")),
                        random)
                .run();

        assertThat(drawing.faults()).isNotEmpty().noneMatch(fault -> fault.contains("not valid BPMN"));
    }
}
