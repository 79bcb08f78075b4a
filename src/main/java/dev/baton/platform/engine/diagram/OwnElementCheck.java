package dev.baton.platform.engine.diagram;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Each element that the operator has added must be of a kind that Baton offers, and unable to strand an order. */
final class OwnElementCheck {
    /** On any element. The asynchronous flags are dropped: an operator's step runs nothing in Baton that could fail. */
    private static final Set<String> ANYWHERE = Set.of(
            "id",
            "name",
            "modelerTemplate",
            "modelerTemplateVersion",
            "async",
            "asyncBefore",
            "asyncAfter",
            "exclusive",
            "documentation",
            "incoming",
            "outgoing",
            "extensionElements",
            "properties");

    private static final String EXTERNAL = "external";

    /** The further attributes, child elements and properties that each kind may have. */
    private static final Map<String, Set<String>> KINDS = Map.ofEntries(
            Map.entry("userTask", Set.of("candidateGroups", "formRef", "formRefBinding", "outcomes")),
            Map.entry(
                    "businessRuleTask",
                    Set.of("decisionRef", "decisionRefBinding", "resultVariable", "mapDecisionResult", "outcomes")),
            Map.entry(EXTERNAL, Set.of("type", "topic", "outcomes", "answerWithin")),
            Map.entry("receiveTask", Set.of("messageRef", "senders")),
            Map.entry("sendTask", Set.of("delegateExpression", "to", "zh", "en")),
            Map.entry("serviceTask", Set.of("delegateExpression", "to", "zh", "en")),
            Map.entry("exclusiveGateway", Set.of("default", "gatewayDirection")),
            Map.entry("intermediateCatchEvent", Set.of("timerEventDefinition", "timeDuration")),
            Map.entry(
                    "boundaryEvent",
                    Set.of(
                            "attachedToRef",
                            "cancelActivity",
                            "timerEventDefinition",
                            "timeDuration",
                            "errorEventDefinition",
                            "errorRef")),
            Map.entry("startEvent", Set.of("messageEventDefinition", "messageRef")),
            Map.entry("endEvent", Set.of("errorEventDefinition", "errorRef")));

    private final BpmnFile file;
    private final Predicate<BpmnElement> isOwn;
    private final String scope;
    private final OwnTaskCheck tasks;
    private final Findings faults;

    /** @param scope Baton's process that the steps are in, or whose event starts them */
    OwnElementCheck(
            BpmnFile file, Predicate<BpmnElement> isOwn, String scope, DiagramCheck.Library library, Findings faults) {
        this.file = file;
        this.isOwn = isOwn;
        this.scope = scope;
        this.tasks = new OwnTaskCheck(file, scope, library, faults);
        this.faults = faults;
    }

    void run() {
        file.nodes().stream().filter(isOwn).forEach(this::check);
    }

    private void check(BpmnElement node) {
        String kind = node.isExternal() ? EXTERNAL : node.tag();
        Set<String> allowed = node.is("startEvent") && !isOwnProcess() ? null : KINDS.get(kind);
        if (!DiagramCheck.OPEN_TO_STEPS.contains(scope)) {
            faults.add(
                    node,
                    "只有 errand、ride 和 print 可以添加步骤。请删除它，或画一个由订单事件启动的流程。",
                    "Only the errand, ride and print diagrams take steps of your own. Remove it, or draw a process that an order's event starts.");
        } else if (allowed == null) {
            faults.add(
                    node,
                    "不支持 %s。可以添加用户任务、外部任务、业务规则任务、接收任务、${notify} 发送任务、定时器和排他网关。",
                    "A %s is not supported. You can add user tasks, external tasks, business rule tasks, receive tasks, send tasks with ${notify}, timers and exclusive gateways.",
                    node.tag());
        } else {
            partsOf(node)
                    .filter(part -> !ANYWHERE.contains(part) && !allowed.contains(part))
                    .forEach(part -> faults.add(
                            node,
                            "这里不支持 %s，只能用：%s。请删除它；自己的代码请放进外部任务，自己的规则请放进决策表。",
                            "%s is not supported here, only: %s. Remove it. Code of your own belongs in an external task, and rules in a decision table.",
                            part,
                            String.join(", ", new TreeSet<>(allowed))));
            tasks.check(node, kind);
            switch (kind) {
                case "exclusiveGateway" -> checkGateway(node);
                case "endEvent" -> checkEnd(node);
                case "boundaryEvent", "intermediateCatchEvent" -> checkEvent(node);
                default -> {}
            }
        }
    }

    private boolean isOwnProcess() {
        return !BuiltIn.has(file.process().id());
    }

    private static Stream<String> partsOf(BpmnElement element) {
        Stream<String> inside = element.children().stream()
                .flatMap(child -> Stream.concat(
                        Stream.of(child.tag()),
                        child.tag().matches("extensionElements|.*Definition") ? partsOf(child) : Stream.empty()));
        return Stream.of(element.attributes().keySet().stream(), element.properties().keySet().stream(), inside)
                .flatMap(parts -> parts);
    }

    private void checkGateway(BpmnElement gateway) {
        List<BpmnElement> flows = file.outgoing(gateway);
        boolean decides = flows.size() > 1
                || flows.stream().anyMatch(flow -> !flow.condition().isEmpty());
        if (decides
                && flows.stream()
                        .noneMatch(flow -> flow.id().equals(gateway.attribute("default"))
                                && flow.condition().isEmpty())) {
            faults.add(
                    gateway,
                    "没有默认出口，条件都不满足时订单会卡住。请把一条不带条件的连线设为 Default Flow。",
                    "It has no default, so an order that meets no condition would be stuck. Make one flow without a condition the default flow.");
        } else if (decides
                && flows.stream().filter(flow -> flow.condition().isEmpty()).count() > 1) {
            faults.add(gateway, "除默认出口外，每条出口都须有条件。", "Each flow but the default needs a condition.");
        }
        flows.stream()
                .filter(flow -> flow.find("conditionExpression").isPresent())
                .forEach(flow -> Conditions.check(flow, gateway, scope, faults));
    }

    private void checkEnd(BpmnElement end) {
        if (isOwnProcess()) {
            end.find("errorEventDefinition")
                    .ifPresent(
                            error -> faults.add(
                                    end,
                                    "您自己的流程不能取消或改变订单。请用普通的结束事件；要取消订单，请把步骤加在 errand 或 ride 中。",
                                    "A process of your own cannot cancel or change its order. Use a plain end event, or add the step to the errand or the ride."));
        } else if (!RouteCheck.callsOff(end, file)) {
            faults.add(
                    end,
                    "在这里结束，订单的款项不会结算。请连回原来的路径；要取消订单，请用错误 CALLED_OFF 的结束事件。",
                    "An order that ended here would not be settled. Lead back to Baton's path, or cancel with an error end event for CALLED_OFF.");
        }
    }

    private void checkEvent(BpmnElement event) {
        boolean catchesAnError = event.find("errorEventDefinition").isPresent();
        if (event.is("boundaryEvent")) {
            boolean fits = file.node(event.attribute("attachedToRef"))
                    .filter(isOwn)
                    .filter(host -> host.isExternal() || (!catchesAnError && host.is("userTask", "receiveTask")))
                    .isPresent();
            if (!fits || !event.interrupts() || (catchesAnError && event.isTimer())) {
                faults.add(
                        event,
                        "边界事件只能是中断型定时器，附在您自己的用户任务、外部任务或接收任务上；或是外部任务上的错误事件。",
                        "A boundary event must be an interrupting timer on a user task, an external task or a receive task of your own, or an error on an external task.");
                return;
            }
        }
        if (catchesAnError) {
            return;
        }
        if (event.timerDuration().isEmpty()) {
            faults.add(
                    event,
                    "这里的事件只能是带 Duration 的定时器。要等待消息，请用接收任务。",
                    "An event here must be a timer with a duration. To wait for a message, use a receive task.");
        } else {
            Timers.check(event, faults);
        }
    }
}
