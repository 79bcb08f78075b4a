package dev.baton.platform.engine.diagram;

import static java.util.Objects.requireNonNull;

import dev.baton.core.Bilingual;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * With the operator's elements taken out, the diagram must be Baton's own: each of Baton's flows may become a detour
 * through new elements, which rejoins where that flow led. So no step can be skipped, repeated or reordered.
 */
final class RouteCheck {
    /** The operator's elements on one way out of a built-in element, and the built-in elements that they lead to. */
    private record Detour(Set<BpmnElement> steps, Set<BpmnElement> exits) {}

    private static final Set<String> CANCELLABLE = Set.of("CREATED", "PAID", "ACCEPTED", "DISPATCHING", "AWAIT_CAR");

    private final Set<BpmnElement> reached = new HashSet<>();
    private final BpmnFile file;
    private final BpmnFile builtIn;
    private final Findings faults;
    private final OwnRoutes own;

    RouteCheck(BpmnFile file, BpmnFile builtIn, Findings faults) {
        this.file = file;
        this.builtIn = builtIn;
        this.faults = faults;
        this.own = new OwnRoutes(file, this::isOwn, faults);
    }

    static boolean callsOff(BpmnElement node, BpmnFile file) {
        return node.is("endEvent")
                && node.find("errorEventDefinition")
                        .filter(error ->
                                file.resolve(error.attribute("errorRef")).equals("CALLED_OFF"))
                        .isPresent();
    }

    void run() {
        builtIn.nodes().forEach(original -> file.node(original.id()).ifPresent(node -> checkWaysOut(node, original)));
        own.checkReached(reached);
    }

    private void checkWaysOut(BpmnElement node, BpmnElement original) {
        var expected = new ArrayList<>(builtIn.outgoing(original));
        boolean misled = false;
        for (BpmnElement flow : file.outgoing(node)) {
            Detour detour = detourFrom(flow);
            Optional<BpmnElement> replaced = expected.stream()
                    .filter(candidate -> isSameWayOut(flow, node, candidate, original) && rejoins(detour, candidate))
                    .findFirst();
            replaced.ifPresent(expected::remove);
            replaced.ifPresent(originalFlow -> checkDetour(flow, detour, originalFlow));
            misled |= replaced.isEmpty();
        }
        if ((misled || !expected.isEmpty())
                && expected.stream()
                        .allMatch(flow -> file.node(flow.attribute("targetRef")).isPresent())) {
            String targets = builtIn.outgoing(original).stream()
                    .flatMap(flow -> builtIn.target(flow).stream())
                    .map(target -> "“" + target.label() + "”")
                    .collect(Collectors.joining(", "));
            faults.add(
                    node,
                    "从这里出发的路径被改动了，可能跳过、重复或调换了涉及款项的步骤。每条出口须保持原来的条件，并且只能回到：%s。",
                    "The ways out of it are changed, which could skip, repeat or reorder a step that money depends on. Each must keep its condition and lead only to: %s.",
                    targets.isEmpty() ? "—" : targets);
        }
        if (node.is("parallelGateway") && file.incomingCount(node) != builtIn.incomingCount(original)) {
            faults.add(
                    node,
                    "多了一条入口，它会一直等下去。请先用排他网关汇合。",
                    "It has one more way in, and would wait for ever. Join your flows at an exclusive gateway first.");
        }
    }

    private static boolean isSameWayOut(
            BpmnElement flow, BpmnElement from, BpmnElement originalFlow, BpmnElement originalFrom) {
        return flow.condition().equals(originalFlow.condition())
                && flow.find("conditionExpression")
                        .filter(condition -> !condition.attribute("language").isEmpty())
                        .isEmpty()
                && flow.id().equals(from.attribute("default"))
                        == originalFlow.id().equals(originalFrom.attribute("default"));
    }

    private boolean rejoins(Detour detour, BpmnElement originalFlow) {
        Predicate<BpmnElement> isTarget = exit -> exit.id().equals(originalFlow.attribute("targetRef"));
        return detour.exits().stream().anyMatch(isTarget)
                && detour.exits().stream().allMatch(isTarget.or(exit -> callsOff(exit, file)));
    }

    private Detour detourFrom(BpmnElement flow) {
        Set<BpmnElement> all = file.target(flow).map(own::from).orElse(Set.of());
        reached.addAll(all);
        Map<Boolean, Set<BpmnElement>> byOwner = all.stream()
                .collect(Collectors.partitioningBy(this::isOwn, Collectors.toCollection(LinkedHashSet::new)));
        return new Detour(requireNonNull(byOwner.get(true)), requireNonNull(byOwner.get(false)));
    }

    private void checkDetour(BpmnElement flow, Detour detour, BpmnElement originalFlow) {
        String status = originalFlow.properties().get("mayWaitAs");
        detour.steps().stream().filter(OwnRoutes::waits).forEach(step -> checkWait(step, status, originalFlow));
        file.target(flow).map(own::check).orElse(Map.of()).forEach((end, waited) -> {
            if (!end.id().equals(originalFlow.attribute("targetRef"))
                    && !(waited && status != null && CANCELLABLE.contains(status))) {
                faults.add(
                        end,
                        "只有在取件或开始行程之前，并且经过您自己的任务或定时器之后，才能取消订单。决策表不算等待：请在它之后加一个 1 秒的定时器。",
                        "An order can be called off only before its pick-up or start, and only after a task or a timer of your own. A table does not wait: put a timer of 1 second after it.");
            }
        });
    }

    private void checkWait(BpmnElement step, @Nullable String status, BpmnElement originalFlow) {
        if (status == null) {
            faults.add(
                    step,
                    "订单不能在“%s”和“%s”之间等待：这会把消息和它的处理分开，或此处不在订单的主路径上。%s",
                    "An order cannot wait between “%s” and “%s”: a message would be separated from the step that handles it, or the flow is not on the order's main path. %s",
                    builtIn.node(originalFlow.attribute("sourceRef"))
                            .orElseThrow()
                            .label(),
                    builtIn.target(originalFlow).orElseThrow().label(),
                    whereInstead(originalFlow));
        } else if (List.of("CREATED", "PAID", "DISPATCHING").contains(status)
                && step.codes("senders").equals(List.of("COURIER"))) {
            faults.add(
                    step,
                    "订单到这里还没有人接，只有 COURIER 能发的消息永远不会来。请换一个发送方，或把它移到接单之后。",
                    "Nobody holds the order yet, so a message that only COURIER may send would never come. Name another sender, or move it past the acceptance.");
        }
    }

    /** The first place further on where an order may wait. */
    private Bilingual whereInstead(BpmnElement originalFlow) {
        var seen = new HashSet<BpmnElement>();
        Optional<BpmnElement> node = builtIn.target(originalFlow);
        while (node.isPresent() && seen.add(node.get())) {
            BpmnElement here = node.get();
            Optional<BpmnElement> onward = builtIn.outgoing(here).stream().findFirst();
            if (onward.filter(flow -> flow.properties().containsKey("mayWaitAs"))
                    .isPresent()) {
                return new Bilingual("请把它移到“%s”之后。", "Move it to just after “%s”.").with(here.label());
            }
            node = onward.isPresent()
                    ? builtIn.target(onward.get())
                    : builtIn.node(here.parent().id());
        }
        return new Bilingual("请把它移到带有属性 mayWaitAs 的连线上。", "Move it onto a flow that has the property mayWaitAs.");
    }

    private boolean isOwn(BpmnElement node) {
        return builtIn.node(node.id()).isEmpty();
    }
}
