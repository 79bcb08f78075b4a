package dev.baton.parties.access.web;

import dev.baton.core.Caller;
import dev.baton.core.Id;
import dev.baton.core.Role;
import dev.baton.parties.access.Sessions;
import dev.baton.parties.access.Tokens;
import dev.baton.platform.http.Allowed;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.validation.Valid;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@RestController
@Tag(name = "Access")
record SessionRoutes(Sessions sessions, Tokens tokens) {
    @Schema(example = "{\"code\": \"from the link\"}")
    record LinkLogin(
            @NotNull @Size(min = 1, max = 64) String code,

            @Schema(description = "Any secret value. Sending it again repeats a login whose answer was lost")
            @Nullable @Size(min = 16, max = 64) String attempt) {
        @Override
        public String toString() {
            return "LinkLogin";
        }
    }

    @Schema(example = "{\"refreshToken\": \"from a login\"}")
    record Renewal(@NotNull @Size(min = 1, max = 1024) String refreshToken) {
        @Override
        public String toString() {
            return "Renewal";
        }
    }

    @PostMapping("/logins/link")
    @Operation(summary = "Sign in with a one-time link")
    Tokens.Session linkLogin(@Valid @RequestBody LinkLogin login) {
        return sessions.useLink(login.code(), login.attempt());
    }

    @PostMapping("/logins/refresh")
    @Operation(summary = "Renew a session", description = "It lasts 30 days from its last renewal.")
    Tokens.Session refreshLogin(@Valid @RequestBody Renewal renewal) {
        return tokens.renew(renewal.refreshToken());
    }

    @DeleteMapping("/sessions/{role}/{subject}")
    @Allowed({Role.CUSTOMER, Role.COURIER, Role.MERCHANT, Role.ADMIN})
    @ResponseStatus(HttpStatus.NO_CONTENT)
    @Operation(summary = "Sign a person out on every device", description = "An admin, or that person.")
    void endSessions(Caller caller, @PathVariable Role role, @PathVariable Id subject) {
        sessions.endAll(new Caller(subject, role), caller);
    }
}
