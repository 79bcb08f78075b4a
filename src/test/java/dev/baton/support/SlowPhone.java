package dev.baton.support;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.baton.sample.client.Client;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.net.URI;
import java.util.UUID;

/** A client on a bare socket, which sends and reads only as much as a test lets it. */
public final class SlowPhone {
    public static final String FILE_PART =
            "--b\r\nContent-Disposition: form-data; name=\"file\"; filename=\"a.jpg\"\r\n\r\n";

    private SlowPhone() {}

    public static String uploadOf(int bytes) {
        return "Content-Type: multipart/form-data; boundary=b\r\nIdempotency-Key: %s\r\nContent-Length: %d\r\n"
                .formatted(UUID.randomUUID(), bytes);
    }

    /** {@code request} is the method and the path. Each of the headers ends with its line break. */
    public static Socket request(URI baton, Client caller, String request, String headers, String body)
            throws IOException {
        var socket = new Socket();
        socket.setReceiveBufferSize(2048);
        socket.setSoTimeout(120_000);
        socket.connect(new InetSocketAddress(baton.getHost(), baton.getPort()));
        socket.getOutputStream()
                .write("%s HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer %s\r\n%s\r\n%s"
                        .formatted(request, caller.token(), headers, body)
                        .getBytes(UTF_8));
        return socket;
    }
}
