package dev.baton.platform.engine.diagram;

import java.util.ArrayDeque;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Checks the ways through the operator's own steps, in a detour or in a process of their own. */
final class OwnRoutes {

    /** @param chosen the step whose outcome is at hand */
    private record Visit(BpmnElement node, boolean waited, OwnStep.@Nullable Choice chosen) {}

    private final BpmnFile file;
    private final Predicate<BpmnElement> isOwn;
    private final Findings faults;

    OwnRoutes(BpmnFile file, Predicate<BpmnElement> isOwn, Findings faults) {
        this.file = file;
        this.isOwn = isOwn;
        this.faults = faults;
    }

    static boolean waits(BpmnElement node) {
        return node.is("userTask", "receiveTask", "intermediateCatchEvent") || node.isExternal();
    }

    /** A worker may answer at once, time after time. */
    private static boolean takesTime(BpmnElement node) {
        return (waits(node) && !node.isExternal()) || node.isTimer();
    }

    /** The operator's elements from here on, and those of Baton's at which they end. */
    Set<BpmnElement> from(BpmnElement first) {
        return reachable(List.of(first), isOwn);
    }

    void checkReached(Set<BpmnElement> reached) {
        file.nodes().stream()
                .filter(isOwn)
                .filter(node -> !reached.contains(node) && !node.is("boundaryEvent"))
                .forEach(node ->
                        faults.add(node, "没有连线通向它。请把它接入流程，或删除它。", "No flow leads to it. Connect it, or remove it."));
    }

    /** Returns each end that calls the order off, and whether every way from here to it waits somewhere. */
    Map<BpmnElement, Boolean> check(BpmnElement first) {
        from(first).stream().filter(isOwn).forEach(this::checkWayOn);
        var visits = new LinkedHashSet<Visit>();
        follow(new Visit(first, false, null), visits);
        return visits.stream()
                .filter(visit -> RouteCheck.callsOff(visit.node(), file))
                .collect(Collectors.toMap(Visit::node, Visit::waited, Boolean::logicalAnd, LinkedHashMap::new));
    }

    private void checkWayOn(BpmnElement step) {
        List<BpmnElement> out = file.outgoing(step);
        if (!step.is("exclusiveGateway", "endEvent")
                && (out.size() != 1 || !out.get(0).condition().isEmpty())) {
            faults.add(
                    step,
                    "它须恰好有一条不带条件的出口。要分支，请在它后面加排他网关。",
                    "It needs exactly one way out, without a condition. To branch, put an exclusive gateway after it.");
        } else if (from(step).stream().allMatch(node -> isOwn.test(node) && !node.is("endEvent"))) {
            faults.add(
                    step,
                    "从这里走不到结束，也走不回原来的路径，流程永远不会完成。请补上连线。",
                    "No way leads from here to an end or back to Baton's path, so it would never be settled. Add the flow.");
        } else if (!takesTime(step)
                && reachable(next(step), node -> isOwn.test(node) && !takesTime(node))
                        .contains(step)) {
            faults.add(
                    step,
                    "它在一个不会停下的循环里。请在循环中加入用户任务或定时器。",
                    "It is in a loop that never waits. Put a user task or a timer in the loop.");
        }
    }

    /** Checks what depends on the way by which a node is reached. */
    private void follow(Visit visit, Set<Visit> visits) {
        BpmnElement node = visit.node();
        if (!visits.add(visit) || !isOwn.test(node)) {
            return;
        }
        file.outgoing(node).stream()
                .flatMap(flow -> Conditions.outcomesIn(flow.condition()).stream())
                .filter(outcome ->
                        visit.chosen() == null || !visit.chosen().outcomes().contains(outcome))
                .forEach(outcome -> faults.add(
                        node,
                        "结果 %s 不是紧挨在它前面的任务给出的。请把它加入该任务的 outcomes，并让每条通向这里的路径都经过该任务。",
                        "No task right before it offers the outcome %s. Add that to the task's outcomes, and let every way here pass that task.",
                        outcome));
        OwnStep.Choice chosen = OwnChanges.stepOf(node, file).orElse(null) instanceof OwnStep.Choice choice
                ? choice
                : waits(node) ? null : visit.chosen();
        for (BpmnElement next : next(node)) {
            follow(new Visit(next, visit.waited() || waits(node), next.is("boundaryEvent") ? null : chosen), visits);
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
}
