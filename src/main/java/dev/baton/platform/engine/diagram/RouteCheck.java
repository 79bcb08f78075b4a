package dev.baton.platform.engine.diagram;

import static java.util.Objects.requireNonNull;

import dev.baton.core.Bilingual;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * With the operator's elements taken out, the diagram must be Baton's own: each of Baton's flows may become a detour
 * through new elements, which rejoins where that flow led. So no step can be skipped, repeated or reordered.
 */
final class RouteCheck {
    /** The operator's elements on one way out of a built-in element, and the built-in elements that they lead to. */
    private record Detour(Set<BpmnElement> steps, Set<BpmnElement> exits) {}

    /** @param decided the user task whose decision is at hand, if the last wait was one */
    private record Visit(
            BpmnElement node, boolean waited, @Nullable BpmnElement decided) {}

    private static final Set<String> CANCELLABLE = Set.of("CREATED", "PAID", "ACCEPTED", "DISPATCHING", "AWAIT_CAR");

    private final Set<BpmnElement> reached = new HashSet<>();
    private final BpmnFile file;
    private final BpmnFile builtIn;
    private final Findings faults;

    RouteCheck(BpmnFile file, BpmnFile builtIn, Findings faults) {
        this.file = file;
        this.builtIn = builtIn;
        this.faults = faults;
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
        file.nodes().stream()
                .filter(this::isOwn)
                .filter(node -> !reached.contains(node) && !node.is("boundaryEvent"))
                .forEach(node ->
                        faults.add(node, "没有连线通向它。请把它接入流程，或删除它。", "No flow leads to it. Connect it, or remove it."));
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
        Set<BpmnElement> all = reachable(file.target(flow).stream().toList(), this::isOwn);
        reached.addAll(all);
        Map<Boolean, Set<BpmnElement>> byOwner = all.stream()
                .collect(Collectors.partitioningBy(this::isOwn, Collectors.toCollection(LinkedHashSet::new)));
        return new Detour(requireNonNull(byOwner.get(true)), requireNonNull(byOwner.get(false)));
    }

    private void checkDetour(BpmnElement flow, Detour detour, BpmnElement originalFlow) {
        String status = originalFlow.properties().get("mayWaitAs");
        for (BpmnElement step : detour.steps()) {
            List<BpmnElement> out = file.outgoing(step);
            if (!step.is("exclusiveGateway", "endEvent")
                    && (out.size() != 1 || !out.get(0).condition().isEmpty())) {
                faults.add(
                        step,
                        "它须恰好有一条不带条件的出口。要分支，请在它后面加排他网关。",
                        "It needs exactly one way out, without a condition. To branch, put an exclusive gateway after it.");
            } else if (reachable(List.of(step), this::isOwn).stream()
                    .allMatch(node -> isOwn(node) && !node.is("endEvent"))) {
                faults.add(
                        step,
                        "从这里走不回原来的路径，订单永远不会结算。请补上连线。",
                        "No way leads from here back to Baton's path, so the order would never be settled. Add the flow.");
            } else if (!waits(step)
                    && reachable(next(step), node -> isOwn(node) && !waits(node))
                            .contains(step)) {
                faults.add(
                        step,
                        "它在一个不会停下的循环里。请在循环中加入任务或定时器。",
                        "It is in a loop that never waits. Put a task or a timer in the loop.");
            }
            if (waits(step)) {
                checkWait(step, status, originalFlow);
            }
        }
        var visits = new HashSet<Visit>();
        file.target(flow).ifPresent(first -> follow(new Visit(first, false, null), originalFlow, visits));
    }

    private void checkWait(BpmnElement step, @Nullable String status, BpmnElement originalFlow) {
        if (status == null) {
            faults.add(
                    step,
                    "订单不能在“%s”和“%s”之间等待：这会把消息和它的处理分开，或此处不在订单的主路径上。%s",
                    "An order cannot wait between “%s” and “%s”: that would part a message from its delegate, or is not on the order's main path. %s",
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

    /** Checks what depends on the way by which a node is reached. */
    private void follow(Visit visit, BpmnElement originalFlow, Set<Visit> visits) {
        BpmnElement node = visit.node();
        if (!visits.add(visit) || node.id().equals(originalFlow.attribute("targetRef"))) {
            return;
        }
        if (callsOff(node, file)
                && !(visit.waited()
                        && CANCELLABLE.contains(originalFlow.properties().getOrDefault("mayWaitAs", "")))) {
            faults.add(
                    node,
                    "只有在取件或开始行程之前，并且经过您自己的任务或定时器之后，才能取消订单。",
                    "An order can be called off only before its pick-up or start, and only after a task or a timer of your own.");
        }
        List<String> offered = Stream.ofNullable(visit.decided())
                .flatMap(task -> OwnChanges.stepOf(task, file).stream())
                .flatMap(task -> ((OwnStep.Task) task).outcomes().stream())
                .toList();
        file.outgoing(node).stream()
                .flatMap(flow -> Conditions.outcomesIn(flow.condition()).stream())
                .filter(outcome -> !offered.contains(outcome))
                .forEach(outcome -> faults.add(
                        node,
                        "结果 %s 不是紧挨在它前面的用户任务给出的。请把它加入该任务的 outcomes，并让每条通向这里的路径都经过该任务。",
                        "No user task right before it offers the outcome %s. Add that to the task's outcomes, and let every way here pass that task.",
                        outcome));
        for (BpmnElement next : next(node)) {
            BpmnElement decided =
                    !waits(node) ? visit.decided() : node.is("userTask") && !next.is("boundaryEvent") ? node : null;
            follow(new Visit(next, visit.waited() || waits(node), decided), originalFlow, visits);
        }
    }

    /** All that follows these nodes, going on only through those that {@code passes}. */
    private Set<BpmnElement> reachable(List<BpmnElement> from, Predicate<BpmnElement> passes) {
        var found = new LinkedHashSet<>(from);
        var open = new ArrayDeque<>(from);
        while (!open.isEmpty()) {
            BpmnElement node = open.pop();
            if (passes.test(node)) {
                next(node).stream().filter(found::add).forEach(open::add);
            }
        }
        return found;
    }

    private List<BpmnElement> next(BpmnElement node) {
        return Stream.concat(
                        file.outgoing(node).stream().flatMap(flow -> file.target(flow).stream()),
                        file.boundaryEventsOf(node).stream())
                .toList();
    }

    private boolean isOwn(BpmnElement node) {
        return builtIn.node(node.id()).isEmpty();
    }

    private static boolean waits(BpmnElement node) {
        return node.is("userTask", "receiveTask", "intermediateCatchEvent");
    }
}
