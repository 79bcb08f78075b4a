package dev.baton.platform.engine.diagram;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** An operator's task must be filled in as Baton expects: its outcomes, people, form, message or notice. */
final class OwnTaskCheck {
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
    private final String scope;
    private final DiagramCheck.Library library;
    private final Findings faults;

    OwnTaskCheck(BpmnFile file, String scope, DiagramCheck.Library library, Findings faults) {
        this.file = file;
        this.scope = scope;
        this.library = library;
        this.faults = faults;
    }

    void check(BpmnElement node, String kind) {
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
            default -> {}
        }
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
