package dev.baton.notification.socket;

import dev.baton.core.Refusal;
import java.io.IOException;

/** The connection to one client. A call may block until the client has read the frame or the write times out. */
public interface SocketConnection {

    /** Sends this record as JSON. */
    void send(Object frame) throws IOException;

    void ping() throws IOException;

    /** Closes the connection, first sending the reason if the client is still connected. */
    void close(Refusal why);
}
