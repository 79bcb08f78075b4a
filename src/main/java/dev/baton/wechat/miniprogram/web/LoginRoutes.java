package dev.baton.wechat.miniprogram.web;

import dev.baton.core.Caller;
import dev.baton.core.Id;
import dev.baton.core.Role;
import dev.baton.parties.access.Tokens;
import dev.baton.platform.http.Allowed;
import dev.baton.wechat.miniprogram.Logins;
import dev.baton.wechat.miniprogram.WechatLinks;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.validation.Valid;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@RestController
@Tag(name = "Access")
record LoginRoutes(Logins logins, WechatLinks links) {

    @PostMapping("/logins/wechat")
    @Operation(
            summary = "Sign in with WeChat, in a mini-program or on the web",
            description = "A courier or a merchant sends `phoneCode` the first time.")
    Tokens.Session wechatLogin(@Valid @RequestBody Logins.Login login) {
        return logins.signIn(login);
    }

    @DeleteMapping("/wechat-links/{role}/{subject}")
    @Allowed(Role.ADMIN)
    @ResponseStatus(HttpStatus.NO_CONTENT)
    @Operation(
            summary = "Unlink a person from their WeChat user",
            description = "This ends their tokens. Their next login links them anew by phone.")
    void unlink(@PathVariable Role role, @PathVariable Id subject) {
        links.undo(new Caller(subject, role));
    }
}
