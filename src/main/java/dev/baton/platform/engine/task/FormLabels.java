package dev.baton.platform.engine.task;

import com.fasterxml.jackson.databind.JsonNode;
import dev.baton.core.Bilingual;
import dev.baton.core.Refusal;
import dev.baton.platform.support.Json;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.camunda.bpm.engine.impl.GetDeployedTaskFormCmd;
import org.camunda.bpm.engine.impl.interceptor.CommandContext;
import org.camunda.commons.utils.IoUtil;

/** What a task's form in Tasklist calls its fields, so that a refusal names them as the person sees them. */
final class FormLabels {
    /** For a caller without a form, who knows the fields by their names in the API. */
    static final FormLabels NONE = new FormLabels(Map.of());

    private static final Pattern CAMEL_CASE = Pattern.compile("[a-z]+[A-Z]\\w*");

    private final Map<String, String> byField;

    private FormLabels(Map<String, String> byField) {
        this.byField = byField;
    }

    /** Loads the task into the engine's cache, so call it only under the row's lock. */
    static FormLabels of(String taskId, CommandContext context) {
        if (context.getTaskManager().findTaskById(taskId).getTaskDefinition().getCamundaFormDefinitionKey() == null) {
            return NONE;
        }
        String form = IoUtil.inputStreamAsString(new GetDeployedTaskFormCmd(taskId).execute(context));
        return new FormLabels(Json.read(form, JsonNode.class).findParents("key").stream()
                .filter(field -> field.hasNonNull("label"))
                .collect(Collectors.toMap(
                        field -> FormValues.storedName(field.path("key").asText()),
                        field -> "“" + field.path("label").asText() + "”",
                        (first, second) -> first)));
    }

    Refusal reword(Refusal refusal) {
        return refusal.faults().isEmpty()
                ? refusal
                : Refusal.invalid(refusal.faults().stream()
                        .map(fault -> new Refusal.Fault(
                                labelOf(fault.field()),
                                new Bilingual(
                                        reword(fault.message().zh()),
                                        reword(fault.message().en()))))
                        .toList());
    }

    /** A message about one field may name another. */
    private String reword(String message) {
        return CAMEL_CASE.matcher(message).replaceAll(name -> Matcher.quoteReplacement(labelOf(name.group())));
    }

    private String labelOf(String field) {
        return byField.getOrDefault(field, field);
    }
}
