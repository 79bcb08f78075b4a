package dev.baton.platform.engine.correlation;

import dev.baton.core.Bilingual;
import dev.baton.core.Code;
import dev.baton.core.Refusal;

/** Why a process cannot take a message although its row is open. An admin can cause each of these in Cockpit. */
public enum StopCause {
    SUSPENDED("流程实例已被挂起", "The process instance is suspended"),
    MISSING("流程实例已被删除", "The process instance has been deleted"),
    DUPLICATED("同一单号有多个流程实例", "Several process instances have this number"),
    AT_ODDS("流程实例的位置与状态不符", "The process instance is not at the step that the status calls for"),
    DEFINITION_SUSPENDED("这一步需要的流程定义已被挂起", "A process definition that this step needs is suspended");

    private final Bilingual text;

    StopCause(String zh, String en) {
        this.text = new Bilingual(zh, en);
    }

    public Bilingual text() {
        return text;
    }

    public Refusal refusal() {
        return Code.UNAVAILABLE.because("%s，须由管理员恢复", "%s; an admin has to restore it", text);
    }
}
