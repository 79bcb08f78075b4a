package dev.baton.notification.socket.web;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.baton.core.Refusal;
import dev.baton.notification.socket.SocketSession;
import dev.baton.notification.socket.Sockets;
import dev.baton.platform.http.Routes;
import dev.baton.platform.http.input.Bodies;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.context.i18n.LocaleContextHolder;
import org.springframework.http.server.ServerHttpRequest;
import org.springframework.http.server.ServerHttpResponse;
import org.springframework.web.socket.CloseStatus;
import org.springframework.web.socket.PongMessage;
import org.springframework.web.socket.TextMessage;
import org.springframework.web.socket.WebSocketHandler;
import org.springframework.web.socket.WebSocketSession;
import org.springframework.web.socket.config.annotation.EnableWebSocket;
import org.springframework.web.socket.config.annotation.WebSocketConfigurer;
import org.springframework.web.socket.config.annotation.WebSocketHandlerRegistry;
import org.springframework.web.socket.handler.TextWebSocketHandler;
import org.springframework.web.socket.server.HandshakeInterceptor;
import org.springframework.web.socket.server.standard.ServletServerContainerFactoryBean;

/** {@code /socket}: the first frame signs in, and any later one is answered with a pong. */
@Configuration
@EnableWebSocket
class SocketRoute extends TextWebSocketHandler implements WebSocketConfigurer {

    private static final String SOCKET = "socket";
    private static final String LANGUAGE = "language";
    private static final int MAX_FRAME = 2048;

    private record SignIn(@Nullable String token, @Nullable String after) {}

    private final Sockets sockets;
    private final Bodies bodies;
    private final ObjectMapper json;

    SocketRoute(Sockets sockets, Bodies bodies, ObjectMapper json) {
        this.sockets = sockets;
        this.bodies = bodies;
        this.json = json;
    }

    /** Allows any origin. The token is not a cookie, so another site cannot borrow the user's credentials. */
    @Override
    public void registerWebSocketHandlers(WebSocketHandlerRegistry registry) {
        registry.addHandler(this, Routes.PREFIX + "/socket")
                .setAllowedOrigins("*")
                .addInterceptors(new HandshakeInterceptor() {
                    @Override
                    public boolean beforeHandshake(
                            ServerHttpRequest request,
                            ServerHttpResponse response,
                            WebSocketHandler handler,
                            Map<String, Object> attributes) {
                        attributes.put(LANGUAGE, LocaleContextHolder.getLocale());
                        return true;
                    }

                    @Override
                    public void afterHandshake(
                            ServerHttpRequest request,
                            ServerHttpResponse response,
                            WebSocketHandler handler,
                            @Nullable Exception failure) {}
                });
    }

    /** Keeps the buffers small, since they are allocated in full for each socket. */
    @Bean
    static ServletServerContainerFactoryBean socketLimits() {
        var limits = new ServletServerContainerFactoryBean();
        limits.setMaxTextMessageBufferSize(MAX_FRAME);
        limits.setMaxBinaryMessageBufferSize(MAX_FRAME);
        return limits;
    }

    @Override
    public void afterConnectionEstablished(WebSocketSession session) {
        var language = (Locale) requireNonNull(session.getAttributes().get(LANGUAGE));
        session.getAttributes().put(SOCKET, sockets.open(new JsonSocketConnection(session, json, language)));
    }

    @Override
    protected void handleTextMessage(WebSocketSession session, TextMessage frame) {
        SocketSession socket = socket(session);
        socket.markAlive();
        if (socket.isSignedIn()) {
            // For apps that cannot see the protocol's own pings, such as mini-programs.
            socket.signal(Sockets.PONG);
            return;
        }
        try {
            SignIn signIn = bodies.read(frame.getPayload(), SignIn.class);
            sockets.signIn(socket, requireNonNullElse(signIn.token(), ""), signIn.after());
        } catch (Refusal refusal) {
            socket.end(refusal);
        }
    }

    @Override
    protected void handlePongMessage(WebSocketSession session, PongMessage pong) {
        socket(session).markAlive();
    }

    @Override
    public void afterConnectionClosed(WebSocketSession session, CloseStatus status) {
        sockets.forget(socket(session));
    }

    private static SocketSession socket(WebSocketSession session) {
        return (SocketSession) requireNonNull(session.getAttributes().get(SOCKET));
    }
}
