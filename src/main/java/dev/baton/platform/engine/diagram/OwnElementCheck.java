package dev.baton.platform.engine.diagram;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Each element that the operator has added must be of a kind that Baton offers, and filled in as it expects. */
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

    private static final Map<String, List<String>> PARTIES = Map.of(
            "errand",
            List.of("CUSTOMER", "COURIER", "MERCHANT"),
            "ride",
            List.of("CUSTOMER", "COURIER"),
            "print",
            List.of("MERCHANT"));

    /** Event types that no diagram names. */
    private static final Set<String> LOGGED =
            Set.of("CREATE", "DECIDE", "DISPATCH", "REFUND", "CHARGE", "COMPLAIN", "REGISTERED", "SENT", "CONFIRMED");

    private static final Pattern CODE = Pattern.compile(Spellings.CODE);
    private static final int LONGEST_NOTICE = 500;

    private final BpmnFile file;
    private final Predicate<BpmnElement> isOwn;
    private final String scope;
    private final DiagramCheck.Library library;
    private final Findings faults;

    /** @param scope Baton's process that the steps are in, or whose event starts them */
    OwnElementCheck(
            BpmnFile file, Predicate<BpmnElement> isOwn, String scope, DiagramCheck.Library library, Findings faults) {
        this.file = file;
        this.isOwn = isOwn;
        this.scope = scope;
        this.library = library;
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
            node.codes("outcomes").forEach(outcome -> requireCode(node, outcome));
            OwnStep step = OwnChanges.stepOf(node, file).orElse(null);
            if (step instanceof OwnStep.Table table) {
                ChoiceCheck.table(node, table, scope, library, faults);
            } else if (step instanceof OwnStep.Worker worker) {
                ChoiceCheck.worker(node, worker, faults);
            }
            switch (kind) {
                case "userTask" -> checkUserTask(node);
                case "receiveTask" -> checkReceiveTask(node);
                case "sendTask", "serviceTask" -> checkNotice(node);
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

    private void checkUserTask(BpmnElement task) {
        requireAmong(
                task,
                "candidateGroups",
                Stream.of(task.attribute("candidateGroups").split(",", -1))
                        .map(String::strip)
                        .filter(group -> !group.isEmpty())
                        .toList(),
                List.of("dispatchers", "admins"));
        String form = task.attribute("formRef");
        if (!form.isEmpty()
                && (!library.forms().contains(form)
                        || !task.attribute("formRefBinding").equals("latest"))) {
            faults.add(
                    task,
                    "找不到表单 %s，或其 Binding 不是 latest。请把它的 .form 文件放进同一个文件夹，或不指定表单。",
                    "The form %s is not found, or its binding is not latest. Put its .form file in the same folder, or name no form.",
                    form);
        }
    }

    private void checkReceiveTask(BpmnElement task) {
        String message = file.resolve(task.attribute("messageRef"));
        requireCode(task, message);
        if (isTaken(message)) {
            faults.add(
                    task,
                    "Baton 已在使用 %s 这个名字。请新建一个消息。",
                    "Baton uses the name %s already. Create a new message.",
                    message);
        }
        requireAmong(
                task,
                "senders",
                task.codes("senders"),
                Stream.concat(parties().stream(), Stream.of("DISPATCHER", "ADMIN"))
                        .toList());
        if (file.nodes().stream()
                .anyMatch(other -> other.is("receiveTask")
                        && file.resolve(other.attribute("messageRef")).equals(message)
                        && !Set.copyOf(other.codes("senders")).equals(Set.copyOf(task.codes("senders"))))) {
            faults.add(
                    task,
                    "另一个任务也接收 %s，但 senders 不同。请改成一样，或换一个消息。",
                    "Another task receives %s from other senders. Make them the same, or use another message.",
                    message);
        }
    }

    private static boolean isTaken(String name) {
        return LOGGED.contains(name)
                || BuiltIn.diagrams()
                        .anyMatch(diagram -> diagram.messages()
                                        .anyMatch(message ->
                                                message.attribute("name").equals(name))
                                || diagram.nodes().stream()
                                        .anyMatch(node -> node.codes("inPlace").contains(name)
                                                || node.codes("outcomes").contains(name)));
    }

    private void checkNotice(BpmnElement task) {
        String bean = task.attribute("delegateExpression");
        if (!OwnChanges.isNotify(task)) {
            faults.add(
                    task,
                    "不能调用 %s：Baton 自带的处理只能在原位运行一次，否则可能重复付款。自己的任务只能用 ${notify}；要调用自己的服务，请把类型设为 External。",
                    "It may not call %s: Baton's own delegates run once and only in their place, or money could be paid twice. A task of yours can only use ${notify}. To call your own service, give it the type External.",
                    bean.isEmpty() ? "—" : bean);
            return;
        }
        requireAmong(task, "to", task.codes("to").isEmpty() ? List.of("—") : task.codes("to"), parties());
        if (Stream.of("zh", "en")
                        .flatMap(language -> Stream.ofNullable(task.properties().get(language)))
                        .mapToInt(String::length)
                        .max()
                        .orElse(Integer.MAX_VALUE)
                > LONGEST_NOTICE) {
            faults.add(
                    task,
                    "请在属性 zh 和 en 中填写通知内容，各不超过 %s 个字。",
                    "Give its text in the properties zh and en, each of at most %s characters.",
                    LONGEST_NOTICE);
        }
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
            if (!fits
                    || List.of("false", "0").contains(event.attribute("cancelActivity"))
                    || (catchesAnError && event.isTimer())) {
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

    private List<String> parties() {
        return requireNonNull(PARTIES.get(scope));
    }

    private void requireAmong(BpmnElement node, String property, List<String> given, List<String> known) {
        given.stream()
                .filter(value -> !known.contains(value))
                .forEach(value -> faults.add(
                        node,
                        "%s 不能是 %s。请从中选择：%s。",
                        "%s cannot be %s. Choose from: %s.",
                        property,
                        value,
                        String.join(", ", known)));
    }

    private void requireCode(BpmnElement node, String code) {
        if (!CODE.matcher(code).matches()) {
            faults.add(
                    node,
                    "“%s”不能用作消息或结果的名字。请用大写字母、数字和下划线，如 WEIGH。",
                    "“%s” cannot be the name of a message or an outcome. Use capitals, digits and _, as in WEIGH.",
                    code);
        }
    }
}
