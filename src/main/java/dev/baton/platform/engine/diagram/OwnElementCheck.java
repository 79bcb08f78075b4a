package dev.baton.platform.engine.diagram;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Each element that the operator has added must be of a kind that Baton offers, and filled in as it expects. */
final class OwnElementCheck {
    /** On any element. The asynchronous flags are dropped: an operator's step calls nothing that could fail. */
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

    /** The further attributes, child elements and properties that each kind may have. */
    private static final Map<String, Set<String>> KINDS = Map.of(
            "userTask", Set.of("candidateGroups", "formRef", "formRefBinding", "outcomes"),
            "receiveTask", Set.of("messageRef", "senders"),
            "sendTask", Set.of("delegateExpression", "to", "zh", "en"),
            "serviceTask", Set.of("delegateExpression", "to", "zh", "en"),
            "exclusiveGateway", Set.of("default", "gatewayDirection"),
            "intermediateCatchEvent", Set.of("timerEventDefinition", "timeDuration"),
            "boundaryEvent", Set.of("attachedToRef", "cancelActivity", "timerEventDefinition", "timeDuration"),
            "endEvent", Set.of("errorEventDefinition", "errorRef"));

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

    private static final Pattern CODE = Pattern.compile("[A-Z][A-Z0-9_]{0,39}");
    private static final int LONGEST_NOTICE = 500;

    private final BpmnFile file;
    private final BpmnFile builtIn;
    private final Set<String> forms;
    private final Findings faults;
    private final String process;

    OwnElementCheck(BpmnFile file, BpmnFile builtIn, Set<String> forms, Findings faults) {
        this.file = file;
        this.builtIn = builtIn;
        this.forms = forms;
        this.faults = faults;
        this.process = file.process().id();
    }

    void run() {
        file.nodes().stream().filter(node -> builtIn.node(node.id()).isEmpty()).forEach(this::check);
    }

    private void check(BpmnElement node) {
        Set<String> allowed = KINDS.get(node.tag());
        if (!DiagramCheck.OPEN_TO_STEPS.contains(process)) {
            faults.add(
                    node,
                    "只有 errand、ride 和 print 可以添加步骤。请删除它。",
                    "Only the errand, ride and print diagrams take steps of your own. Remove it.");
        } else if (allowed == null) {
            faults.add(
                    node,
                    "不支持 %s。可以添加用户任务、接收任务、${notify} 发送任务、定时器和排他网关。",
                    "A %s is not supported. You can add user tasks, receive tasks, send tasks with ${notify}, timers and exclusive gateways.",
                    node.tag());
        } else {
            partsOf(node)
                    .filter(part -> !ANYWHERE.contains(part) && !allowed.contains(part))
                    .forEach(part -> faults.add(node, "这里不支持 %s。请删除它。", "%s is not supported here. Remove it.", part));
            switch (node.tag()) {
                case "userTask" -> checkUserTask(node);
                case "receiveTask" -> checkReceiveTask(node);
                case "sendTask", "serviceTask" -> checkNotice(node);
                case "exclusiveGateway" -> checkGateway(node);
                case "endEvent" -> checkEnd(node);
                default -> checkTimer(node);
            }
        }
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
        task.codes("outcomes").forEach(outcome -> requireCode(task, outcome));
        String form = task.attribute("formRef");
        if (!form.isEmpty()
                && (!forms.contains(form) || !task.attribute("formRefBinding").equals("latest"))) {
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
                    "不能调用 %s：Baton 自带的处理只能在原位运行一次，否则可能重复付款。自己的任务只能用 ${notify}。",
                    "It may not call %s: Baton's own delegates run once and only in their place, or money could be paid twice. A task of yours can only use ${notify}.",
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
                .forEach(flow -> Conditions.check(flow, gateway, process, faults));
    }

    private void checkEnd(BpmnElement end) {
        if (!RouteCheck.callsOff(end, file)) {
            faults.add(
                    end,
                    "在这里结束，订单的款项不会结算。请连回原来的路径；要取消订单，请用错误 CALLED_OFF 的结束事件。",
                    "An order that ended here would not be settled. Lead back to Baton's path, or cancel with an error end event for CALLED_OFF.");
        }
    }

    private void checkTimer(BpmnElement event) {
        boolean misplaced = event.is("boundaryEvent")
                && (builtIn.node(event.attribute("attachedToRef")).isPresent()
                        || List.of("false", "0").contains(event.attribute("cancelActivity"))
                        || file.node(event.attribute("attachedToRef"))
                                .filter(host -> host.is("userTask", "receiveTask"))
                                .isEmpty());
        if (misplaced) {
            faults.add(
                    event,
                    "边界事件只能是中断型定时器，并附在您自己的用户任务或接收任务上。",
                    "A boundary event must be an interrupting timer on a user task or a receive task of your own.");
        } else if (event.timerDuration().isEmpty()) {
            faults.add(
                    event,
                    "这里的事件只能是带 Duration 的定时器。要等待消息，请用接收任务。",
                    "An event here must be a timer with a duration. To wait for a message, use a receive task.");
        } else {
            Timers.check(event, faults);
        }
    }

    private List<String> parties() {
        return requireNonNull(PARTIES.get(process));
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
                    "“%s” will not do as the name of a message or an outcome. Use capitals, digits and _, as in WEIGH.",
                    code);
        }
    }
}
