package dev.baton.parties.access.web;

import dev.baton.core.Id;
import dev.baton.core.Role;
import dev.baton.parties.access.ServiceKey;
import dev.baton.parties.access.ServiceKeys;
import dev.baton.platform.http.Allowed;
import dev.baton.platform.support.Page;
import dev.baton.platform.support.Paging;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.validation.Valid;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PutMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/service-keys")
@Tag(name = "Access")
record ServiceKeyRoutes(ServiceKeys keys) {

    @PutMapping("/{id}")
    @Allowed(Role.ADMIN)
    @Operation(
            summary = "Create or change a key for your back end",
            description =
                    "The first answer has the `secret`. Disabling a key also ends the tokens that it has asked for.")
    ServiceKeys.SavedServiceKey putServiceKey(
            @PathVariable Id id, @Valid @RequestBody ServiceKeys.ServiceKeyChange change) {
        return keys.put(id, change);
    }

    @GetMapping("/{id}")
    @Allowed(Role.ADMIN)
    @Operation(summary = "Read a service key, without its secret")
    ServiceKey getServiceKey(@PathVariable Id id) {
        return keys.get(id);
    }

    @GetMapping
    @Allowed(Role.ADMIN)
    @Operation(summary = "List service keys")
    Page<ServiceKey> listServiceKeys(Paging paging) {
        return keys.list(paging);
    }
}
