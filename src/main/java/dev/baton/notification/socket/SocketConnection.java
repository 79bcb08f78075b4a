package dev.baton.notification.socket;

import dev.baton.core.Refusal;
import java.io.IOException;

/** One client's end of a socket. A call may block until the client has read, or has been given up on. */
public interface SocketConnection {

    /** Sends this record as JSON. */
    void send(Object frame) throws IOException;

    void ping() throws IOException;

    /** Tells the client why, if it still listens. */
    void close(Refusal why);
}
