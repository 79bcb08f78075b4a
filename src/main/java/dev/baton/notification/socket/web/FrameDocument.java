package dev.baton.notification.socket.web;

import dev.baton.notification.feed.NoticeTypes;
import dev.baton.notification.socket.SocketSession;
import dev.baton.notification.socket.Sockets;
import dev.baton.platform.http.document.DocumentPart;
import dev.baton.platform.http.document.Schemas;
import io.swagger.v3.oas.models.OpenAPI;
import io.swagger.v3.oas.models.media.StringSchema;
import java.util.List;
import java.util.stream.Stream;
import org.springframework.stereotype.Component;

/** Describes notices, and the socket's other frames, as unions by their {@code type}. */
@Component
class FrameDocument implements DocumentPart {
    @Override
    public List<Class<?>> records() {
        return List.of(SocketSession.Signal.class, JsonSocketConnection.ErrorFrame.class);
    }

    @Override
    public void describe(OpenAPI document) {
        Schemas.copy(document, "FeedItem", "OrderNotice")
                .addProperty("type", Schemas.text(NoticeTypes.ABOUT_AN_ORDER))
                .addProperty("orderNo", new StringSchema());
        Schemas.copy(document, "FeedItem", "OtherNotice").addProperty("type", Schemas.text(NoticeTypes.OTHERS));
        document.schema("FeedItem", Schemas.oneOf(Stream.of("OrderNotice", "OtherNotice")));
        Schemas.named(document, "Signal").addProperty("type", Schemas.text(Sockets.SIGNALS));
        Schemas.named(document, "ErrorFrame").addProperty("type", Schemas.text(List.of("error")));
        document.schema(
                "SocketFrame",
                Schemas.oneOf(Stream.of("FeedItem", "Signal", "PoolSignal", "ErrorFrame"))
                        .description("What the WebSocket at /api/v1/socket sends"));
    }
}
