package dev.baton.platform.engine.console;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.util.List;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.core.io.ClassPathResource;
import org.springframework.http.MediaType;
import org.springframework.web.servlet.function.RouterFunction;
import org.springframework.web.servlet.function.RouterFunctions;
import org.springframework.web.servlet.function.ServerResponse;

/** Puts Chinese beside the English on Camunda's sign-in page and on the few controls of Tasklist that staff need. */
@Configuration
class ConsoleWords {
    private record Label(String key, String zh, String en) {}

    private static final List<Label> LABELS = List.of(
            new Label("PAGE_LOGIN_USERNAME", "账号", "Account"),
            new Label("PAGE_LOGIN_PASSWORD", "密码", "Password"),
            new Label("PAGE_LOGIN_SIGN_IN_ACTION", "登录", "Sign in"),
            new Label("PAGE_LOGIN_FAILED", "未能登录", "Not signed in"),
            new Label(
                    "PAGE_LOGIN_ERROR_MSG",
                    "账号或密码不对，或账号已停用；多次出错后须等一分钟。",
                    "Wrong account or password, or the account is disabled. After many tries, wait a minute."),
            new Label("AUTH_FAILED_TO_DISPLAY_RESOURCE", "请登录", "Please sign in"),
            new Label("AUTH_AUTHENTICATION_FAILED", "登录已过期。", "Your session has ended."),
            new Label("SIGN_OUT_ACTION", "退出", "Sign out"),
            new Label("MY_PROFILE", "我的账号", "My account"),
            new Label("CLAIM_TASK", "认领", "Claim"),
            new Label("UNCLAIM_TASK", "取消认领", "Unclaim"),
            new Label("COMPLETE", "完成", "Complete"),
            new Label("RESET_TASK_ASSIGNEE", "取消同事的认领", "Release your colleague's claim"),
            new Label("FORM", "表单", "Form"),
            new Label("DIAGRAM", "流程图", "Diagram"),
            new Label("PRIORITY", "优先级", "Priority"),
            new Label("SELECT_TASK_IN_LIST", "请在列表中选择一项。", "Choose a task in the list."),
            new Label("COMPLETE_ERROR", "未能提交", "Not submitted"),
            new Label("SEARCH_PLACEHOLDER", "任务名称", "Task name"),
            new Label(
                    "NO_MATCHING_TASK",
                    "没有符合的任务。按订单号查找请用调度台。",
                    "No task matches. Find an order's number on the Dispatch page."));

    @Bean
    RouterFunction<ServerResponse> consoleLabels() throws IOException {
        RouterFunctions.Builder routes = RouterFunctions.route();
        for (String app : List.of("cockpit", "tasklist", "admin", "welcome")) {
            String words = wordsOf(app).toString();
            routes.GET(
                    "/camunda/app/" + app + "/locales/en.json",
                    request -> ServerResponse.ok()
                            .contentType(MediaType.APPLICATION_JSON)
                            .body(words));
        }
        return routes.build();
    }

    private static JsonNode wordsOf(String app) throws IOException {
        var shipped = new ClassPathResource("META-INF/resources/webjars/camunda/app/" + app + "/locales/en.json");
        JsonNode words = new ObjectMapper().readTree(shipped.getContentAsByteArray());
        ObjectNode labels = words.withObject("labels").put("BANNER_CE_EOL_TEXT", " ");
        LABELS.forEach(label -> labels.put(label.key(), label.zh() + " " + label.en()));
        return words;
    }
}
