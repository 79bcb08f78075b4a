package dev.baton.notification.socket.web;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.baton.core.Bilingual;
import dev.baton.core.Code;
import dev.baton.core.Refusal;
import dev.baton.notification.socket.SocketConnection;
import java.io.IOException;
import java.util.Locale;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.context.i18n.LocaleContextHolder;
import org.springframework.web.socket.CloseStatus;
import org.springframework.web.socket.PingMessage;
import org.springframework.web.socket.TextMessage;
import org.springframework.web.socket.WebSocketMessage;
import org.springframework.web.socket.WebSocketSession;

/** Serialises frames the same way as HTTP responses, in the language of the handshake request. */
record JsonSocketConnection(WebSocketSession session, ObjectMapper json, Locale language) implements SocketConnection {

    private static final Logger log = LoggerFactory.getLogger(JsonSocketConnection.class);

    /** The start of the WebSocket close codes reserved for applications. The HTTP status is added to it. */
    private static final int CLOSE_CODES = 4000;

    record ErrorFrame(String type, Code code, Bilingual detail) {}

    @Override
    public void send(Object frame) throws IOException {
        LocaleContextHolder.setLocale(language);
        try {
            write(new TextMessage(json.writeValueAsString(frame)));
        } finally {
            LocaleContextHolder.resetLocaleContext();
        }
    }

    @Override
    public void ping() throws IOException {
        write(new PingMessage());
    }

    @Override
    public void close(Refusal why) {
        try (session) {
            send(new ErrorFrame("error", why.code(), why.detail()));
            session.close(new CloseStatus(
                    CLOSE_CODES + why.code().httpStatus(), why.code().name()));
        } catch (IOException gone) {
            log.debug("A socket had closed already: {}", gone.getMessage());
        }
    }

    private void write(WebSocketMessage<?> message) throws IOException {
        try {
            session.sendMessage(message);
        } catch (IllegalStateException closed) {
            throw new IOException(closed);
        }
    }
}
