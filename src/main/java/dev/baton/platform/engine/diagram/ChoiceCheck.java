package dev.baton.platform.engine.diagram;

import dev.baton.platform.engine.diagram.table.DecisionTable;

/** Checks a step whose outcome comes from a table or from a worker. */
final class ChoiceCheck {

    private ChoiceCheck() {}

    static void table(
            BpmnElement task, OwnStep.Table step, String scope, DiagramCheck.Library library, Findings faults) {
        DecisionTable table = library.tables().get(step.decision());
        if (table == null
                || table.id().equals(DecisionTable.SURCHARGES)
                || !task.attribute("decisionRefBinding").matches("|latest|deployment")) {
            faults.add(
                    task,
                    "没有可用的决策表“%s”。请把它的 .dmn 文件放进同一个文件夹，在 Decision Reference 中填它的 ID，Binding 用 latest。surcharges 不需要任务。",
                    "There is no usable table “%s”. Put its .dmn file in the same folder, and give its id as the decision reference, with the binding latest. surcharges needs no task.",
                    step.decision());
            return;
        }
        table.inputs().stream()
                .filter(fact -> !Fact.in(scope).contains(fact))
                .forEach(fact -> faults.add(
                        task,
                        "表 %s 用到 %s，但这里没有它。可用的有：%s。",
                        "The table %s reads %s, which is not available in this diagram. Use one of: %s.",
                        table.id(),
                        fact.key,
                        Fact.list(Fact.in(scope), "")));
        table.outcomes().forEach((row, outcome) -> {
            if (!step.outcomes().contains(outcome)) {
                faults.add(
                        task,
                        "表 %s 第 %s 行给出 %s。请把它加入该任务的属性 outcomes，或改正这一行。",
                        "The table %s gives %3$s in row %2$s. Add that to this task's property outcomes, or mend the row.",
                        table.id(),
                        row,
                        outcome);
            }
        });
    }

    static void worker(BpmnElement task, OwnStep.Worker step, Findings faults) {
        if (!step.topic().matches("[\\w.:-]{1,64}")) {
            faults.add(
                    task,
                    "请填写 Topic，如 risk-check：至多 64 个字母、数字或 _.:-，不能用表达式。",
                    "Give it a topic such as risk-check: up to 64 letters, digits and _.:- and no expression.");
        }
        if (task.properties().containsKey("answerWithin")
                && Timers.answerWithin(task).isEmpty()) {
            faults.add(
                    task,
                    "answerWithin 须写成 PT5M 这样，在 1 秒至 30 天之间。",
                    "Write answerWithin as a duration such as PT5M, from 1 second to 30 days.");
        }
    }
}
