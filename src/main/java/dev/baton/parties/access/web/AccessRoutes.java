package dev.baton.parties.access.web;

import dev.baton.core.Caller;
import dev.baton.core.Id;
import dev.baton.core.Role;
import dev.baton.parties.access.ServiceKey;
import dev.baton.parties.access.Staff;
import dev.baton.parties.access.Tokens;
import dev.baton.platform.engine.console.StaffDirectory;
import dev.baton.platform.http.Allowed;
import dev.baton.platform.support.Fields;
import dev.baton.platform.support.Page;
import dev.baton.platform.support.Paging;
import dev.baton.platform.support.SignedIn;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Content;
import io.swagger.v3.oas.annotations.media.ExampleObject;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.security.SecurityRequirement;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.validation.Valid;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.PutMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RestController;

@RestController
@Tag(name = "Access")
record AccessRoutes(Tokens tokens, Staff staff) {

    record TokenRequest(@Nullable Id subject, @Nullable Role role) {

        /** Empty if it names nobody. */
        Optional<Caller> holder() {
            return subject == null && role == null
                    ? Optional.empty()
                    : Optional.of(new Caller(Fields.required("subject", subject), Fields.required("role", role)));
        }
    }

    record Me(Id subject, Role role) {}

    @PostMapping("/tokens")
    @Allowed(Role.DISPATCHER)
    @SecurityRequirement(name = "password")
    @SecurityRequirement(name = "serviceKey")
    @Operation(
            summary = "Get a token",
            description =
                    "`{}` for oneself. An admin may name anyone, and a service key any customer, courier or merchant.",
            requestBody =
                    @io.swagger.v3.oas.annotations.parameters.RequestBody(
                            content =
                                    @Content(
                                            schema = @Schema(implementation = TokenRequest.class),
                                            examples = {
                                                @ExampleObject(name = "Oneself", value = "{}"),
                                                @ExampleObject(
                                                        name = "A customer",
                                                        value = "{\"subject\": \"student-1\", \"role\": \"CUSTOMER\"}"),
                                                @ExampleObject(
                                                        name = "A rider",
                                                        value = "{\"subject\": \"9003\", \"role\": \"COURIER\"}"),
                                                @ExampleObject(
                                                        name = "A driver",
                                                        value = "{\"subject\": \"7001\", \"role\": \"COURIER\"}"),
                                                @ExampleObject(
                                                        name = "A merchant",
                                                        value = "{\"subject\": \"tour\", \"role\": \"MERCHANT\"}")
                                            })))
    Tokens.Token issueToken(@RequestBody(required = false) @Nullable TokenRequest request) {
        Optional<Caller> named = Optional.ofNullable(request).flatMap(TokenRequest::holder);
        return SignedIn.caller()
                .map(caller -> tokens.issue(named.orElse(caller), caller))
                .orElseGet(() -> tokens.issue(
                        Fields.required("subject", named.orElse(null)),
                        SignedIn.as(ServiceKey.class).orElseThrow()));
    }

    @GetMapping("/me")
    @Allowed({})
    @Operation(summary = "Whom the token names")
    Me me(Caller caller) {
        return new Me(caller.subject(), caller.role());
    }

    @PutMapping("/staff/{id}")
    @Allowed(Role.ADMIN)
    @Operation(summary = "Create or change a staff account", description = "It also opens Cockpit and Tasklist.")
    StaffDirectory.Account putStaff(@PathVariable Id id, @Valid @RequestBody Staff.StaffChange change) {
        return staff.put(id, change);
    }

    @GetMapping("/staff/{id}")
    @Allowed(Role.ADMIN)
    @Operation(summary = "Read a staff account")
    StaffDirectory.Account getStaff(@PathVariable Id id) {
        return staff.get(id);
    }

    @GetMapping("/staff")
    @Allowed(Role.ADMIN)
    @Operation(summary = "List staff accounts")
    Page<StaffDirectory.Account> listStaff(Paging paging) {
        return staff.list(paging);
    }
}
