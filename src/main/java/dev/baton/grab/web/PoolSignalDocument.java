package dev.baton.grab.web;

import dev.baton.grab.PoolChanges;
import dev.baton.notification.socket.Sockets;
import dev.baton.platform.http.document.DocumentPart;
import dev.baton.platform.http.document.Schemas;
import io.swagger.v3.oas.models.OpenAPI;
import java.util.List;
import org.springframework.stereotype.Component;

/** Describes the socket's frame {@code pool.changed}. */
@Component
class PoolSignalDocument implements DocumentPart {

    @Override
    public List<Class<?>> records() {
        return List.of(PoolChanges.PoolSignal.class);
    }

    @Override
    public void describe(OpenAPI document) {
        Schemas.named(document, "PoolSignal").addProperty("type", Schemas.text(List.of(Sockets.POOL_CHANGED)));
        // Reading the record adds this one too, although its fields are unwrapped into PoolItem.
        document.getComponents().getSchemas().remove("Details");
    }
}
