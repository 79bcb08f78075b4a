package dev.baton.parties.access.web;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.baton.core.Caller;
import dev.baton.core.Id;
import dev.baton.core.Role;
import dev.baton.parties.access.Tokens;
import dev.baton.platform.engine.console.ConsoleSession;
import dev.baton.platform.engine.console.StaffDirectory;
import java.time.Duration;
import java.util.List;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.http.CacheControl;
import org.springframework.web.servlet.function.RouterFunction;
import org.springframework.web.servlet.function.RouterFunctions;
import org.springframework.web.servlet.function.ServerResponse;

/**
 * Exchanges a Cockpit session for a short-lived token, which the desk's pages use to call the API like any app. Another
 * site can neither get this token (Cockpit's CSRF filter guards the route) nor call the API with the session (the API
 * accepts no cookies).
 */
@Configuration
class ConsoleTokenRoute {

    private static final Duration LIFE = Duration.ofMinutes(5);

    /** With what the pages need to offer only what this person may do. */
    private record DeskSession(@JsonUnwrapped Tokens.Token token, Id subject, Role role, List<Id> campusIds) {}

    @Bean
    RouterFunction<ServerResponse> consoleToken(Tokens tokens, StaffDirectory staff) {
        return RouterFunctions.route()
                .POST("/camunda/api/desk/token", request -> {
                    StaffDirectory.Account account =
                            ConsoleSession.account().flatMap(staff::find).orElseThrow(Tokens::invalid);
                    var caller = new Caller(account.id(), account.role());
                    return ServerResponse.ok()
                            .cacheControl(CacheControl.noStore())
                            .body(new DeskSession(
                                    tokens.issue(caller, caller, LIFE),
                                    account.id(),
                                    account.role(),
                                    account.campusIds()));
                })
                .build();
    }
}
