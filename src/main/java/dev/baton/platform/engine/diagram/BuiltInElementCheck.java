package dev.baton.platform.engine.diagram;

import dev.baton.core.Bilingual;
import java.util.List;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Baton's own elements must all be there, and do what they did. Labels, positions and some times may change. */
final class BuiltInElementCheck {
    private static final Set<String> COSMETIC = Set.of(
            "id",
            "name",
            "default",
            "type",
            "versionTag",
            "historyTimeToLive",
            "modelerTemplate",
            "modelerTemplateVersion");
    private static final Set<String> ASYNC = Set.of("async", "asyncBefore", "asyncAfter");

    /** Baton reads these from its own diagram, so a copy of another revision may differ in them. */
    private static final Set<String> READ_FROM_BUILT_IN = Set.of("inPlace", "settling", "withFields");

    private BuiltInElementCheck() {}

    static void run(BpmnFile file, BpmnFile builtIn, Findings faults) {
        if (!settingsOf(file.process(), file, false).equals(settingsOf(builtIn.process(), builtIn, false))
                || !file.process().attribute("historyTimeToLive").matches(Spellings.DAYS)) {
            faults.add(
                    file.process(),
                    "流程本身的设置被改动了。请恢复原样，并保留 History Time To Live。",
                    "The process's own settings are changed. Put them back, and keep a History Time To Live.");
        }
        for (BpmnElement original : builtIn.nodes()) {
            file.node(original.id())
                    .ifPresentOrElse(
                            node -> compare(node, file, original, builtIn, faults),
                            () -> faults.add(
                                    original,
                                    "缺少这一步（%s），订单和款项都依赖它。请从 Baton 自带的流程图恢复，编号不变。",
                                    "This step (%s) is missing, and orders and their money depend on it. Restore it from Baton's own diagram, with its id.",
                                    original.id()));
        }
    }

    private static void compare(
            BpmnElement node, BpmnFile file, BpmnElement original, BpmnFile builtIn, Findings faults) {
        boolean redrawable = Timers.mayBeRedrawn(original, builtIn);
        boolean redrawn = redrawable && node.timerDuration().isPresent();
        Set<String> ignored = file.revision().equals(builtIn.revision()) ? Set.of() : READ_FROM_BUILT_IN;
        if (ASYNC.stream().map(node::attribute).anyMatch(List.of("true", "1")::contains)) {
            faults.add(
                    node,
                    "Baton 自带的步骤不能异步执行：消息及其处理必须在同一个事务中。请取消 Asynchronous continuations。",
                    "Baton's own steps cannot be asynchronous: a message and its delegate must share one transaction. Untick Asynchronous continuations.");
        } else if (!node.parent().id().equals(original.parent().id())) {
            faults.add(
                    node,
                    "它被移出了“%s”。请移回去。",
                    "It has been moved out of “%s”. Move it back.",
                    original.parent().label());
        } else if (original.isTimer()
                && !redrawable
                && (node.timerDuration().isPresent() || !Timers.inLabel(node).equals(Timers.inLabel(original)))) {
            faults.add(
                    node,
                    "这个时限不由流程图决定。请恢复原样，改为修改 %s。",
                    "The diagram does not set this time. Put it back, and change %s instead.",
                    settingOf(original, builtIn));
        } else if (!settingsOf(node, file, redrawn, ignored).equals(settingsOf(original, builtIn, redrawn, ignored))) {
            faults.add(
                    node,
                    "Baton 自带的步骤只能改标签和位置。请恢复它的类型、实现、属性和监听器。",
                    "Only the label and the position of Baton's own step may change. Restore its type, implementation, properties and listeners.");
        } else if (redrawable
                && (node.timerDuration().isPresent() || !node.label().equals(original.label()))) {
            Timers.check(node, faults);
        }
    }

    private static Bilingual settingOf(BpmnElement timer, BpmnFile builtIn) {
        return builtIn.node(timer.attribute("attachedToRef"))
                .map(wait -> wait.properties().get("deadline"))
                .map(setting -> new Bilingual(setting, setting))
                .orElse(new Bilingual("相应的设置", "its setting"));
    }

    /** All that the engine reads of an element, as comparable text. */
    static String settingsOf(BpmnElement element, BpmnFile file, boolean withoutItsTime) {
        return settingsOf(element, file, withoutItsTime, Set.of());
    }

    private static String settingsOf(BpmnElement element, BpmnFile file, boolean withoutItsTime, Set<String> ignored) {
        if (element.is("properties")) {
            var properties = new TreeMap<>(element.parent().parent().properties());
            properties.remove("revision");
            properties.keySet().removeAll(ignored);
            return properties.isEmpty() ? "" : properties.toString();
        }
        String attributes = element.attributes().entrySet().stream()
                .filter(attribute -> !COSMETIC.contains(attribute.getKey())
                        && !(ASYNC.contains(attribute.getKey())
                                && attribute.getValue().equals("false")))
                .map(attribute -> attribute.getKey() + "="
                        + (attribute.getKey().matches("(message|error|escalation)Ref")
                                ? file.resolve(attribute.getValue())
                                : attribute.getValue()))
                .collect(Collectors.joining(" "));
        boolean isScope = element.is("process", "subProcess");
        String inside = element.children().stream()
                .filter(child -> isScope
                        ? child.tag().matches("extensionElements|.*LoopCharacteristics")
                        : !child.is("documentation", "incoming", "outgoing"))
                .filter(child -> !(withoutItsTime && child.is("timeDate", "timeDuration")))
                .map(child -> settingsOf(child, file, withoutItsTime, ignored))
                .collect(Collectors.joining());
        return element.is("extensionElements")
                ? inside
                : "<%s %s>%s"
                        .formatted(element.tag(), attributes, element.children().isEmpty() ? element.text() : inside);
    }
}
