package dev.baton.platform.engine.diagram;

import dev.baton.core.EventNames;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** A process of the operator's own begins with one event of an order, and has nothing but their steps. */
final class OwnProcessCheck {

    private static final Set<String> ATTRIBUTES = Set.of(
            "id",
            "name",
            "isExecutable",
            "isClosed",
            "processType",
            "versionTag",
            "historyTimeToLive",
            "isStartableInTasklist");

    private OwnProcessCheck() {}

    static void run(BpmnFile file, DiagramCheck.Library library, Findings faults) {
        BpmnElement process = file.process();
        List<BpmnElement> starts =
                file.nodes().stream().filter(node -> node.is("startEvent")).toList();
        Optional<String> trigger = file.trigger();
        if (starts.size() != 1 || trigger.isEmpty()) {
            faults.addToFile(
                    "它不是 Baton 的流程（%s）的副本，所以须有且只有一个消息开始事件，消息名为其中之一：%s。",
                    "It is not a copy of one of Baton's processes (%s), so it needs exactly one message start event, named as one of: %s.",
                    BuiltIn.diagrams().map(known -> known.process().id()).collect(Collectors.joining(", ")),
                    String.join(", ", EventNames.OF_ORDERS));
            return;
        }
        if (!ATTRIBUTES.containsAll(process.attributes().keySet())
                || !process.id().matches("[\\w.-]+")
                || !process.attribute("historyTimeToLive").matches("|" + Spellings.DAYS)
                || process.children("extensionElements")
                        .flatMap(all -> all.children().stream())
                        .anyMatch(each -> !each.is("properties"))) {
            faults.add(
                    process,
                    "流程本身只能有由字母和数字组成的 ID、名称和以天计的 History Time To Live。请删除监听器和其他设置。",
                    "The process itself takes only an id of letters and digits, a name, and a History Time To Live in days. Remove its listeners and other settings.");
        }
        new OwnElementCheck(file, node -> true, trigger.get().split("\\.", 2)[0], library, faults).run();
        var routes = new OwnRoutes(file, node -> true, faults);
        routes.checkReached(routes.from(starts.get(0)));
        routes.check(starts.get(0));
        file.nodes().stream()
                .filter(node ->
                        node.is("receiveTask") && file.boundaryEventsOf(node).isEmpty())
                .forEach(task -> faults.add(
                        task,
                        "消息可能永远不来，而这里没有 Baton 的时限。请给它加一个定时边界事件。",
                        "The message may never come, and no deadline of Baton's runs here. Put a timer on it."));
    }
}
