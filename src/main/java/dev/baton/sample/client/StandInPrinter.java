package dev.baton.sample.client;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.HexFormat;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.FutureTask;
import java.util.concurrent.atomic.AtomicInteger;

/**
 * A simulated ESC/POS printer on the loopback address. It parses the commands as a printer would, and counts a sheet at
 * each cut.
 */
public final class StandInPrinter implements AutoCloseable {

    public enum Behaviour {
        WELL,
        OUT_OF_PAPER,
        /** Prints, then closes the connection instead of confirming the print. */
        LOSES_THE_REPLY,
        /** Prints, then sends only a stale process ID response and an unsolicited status. */
        KNOWS_NO_PROCESS_ID,
        /** Confirms its prints, but ignores the requests for its status. */
        KNOWS_NO_STATUS,
        /** Prints, and never answers anything. */
        MUTE
    }

    private static final HexFormat HEX = HexFormat.of();

    private final List<String> sheets = new CopyOnWriteArrayList<>();
    private final List<String> unknownCommands = new CopyOnWriteArrayList<>();
    private final AtomicInteger jobsOpen = new AtomicInteger();
    private final ServerSocket server;
    private volatile Behaviour mood = Behaviour.WELL;
    private volatile Runnable beforeProof = () -> {};

    public StandInPrinter() {
        try {
            server = new ServerSocket(0, 50, InetAddress.getLoopbackAddress());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        inBackground(() -> {
            while (!server.isClosed()) {
                Socket connection = server.accept();
                inBackground(() -> serve(connection));
            }
        });
    }

    public ObjectNode settings() {
        return Client.json(
                "driver", "ESCPOS", "host", server.getInetAddress().getHostAddress(), "port", server.getLocalPort());
    }

    public void be(Behaviour newMood) {
        mood = newMood;
    }

    /** Sets an action to run after a sheet is printed and before the printer confirms it. */
    public void beforeProof(Runnable meanwhile) {
        beforeProof = meanwhile;
    }

    /** Returns the text of each printed sheet, with its QR code as {@code [QR data]}. */
    public List<String> sheets() {
        return List.copyOf(sheets);
    }

    /**
     * Returns the anomalies seen: commands that no ticket needs, such as opening the cash drawer, and overlapping jobs.
     */
    public List<String> unknownCommands() {
        return List.copyOf(unknownCommands);
    }

    private void serve(Socket connection) throws IOException {
        try (connection) {
            var in = new DataInputStream(connection.getInputStream());
            var paper = new ByteArrayOutputStream();
            String proof = "";
            for (int first = in.read(); first >= 0; first = in.read()) {
                if (first >= 0x20 || first == '\n') {
                    paper.write(first);
                    continue;
                }
                String command = "%02x%02x".formatted(first, in.read());
                switch (command) {
                    case "1004" -> reply(connection, status(in.read()));
                    case "1b40" -> begin();
                    case "1c26" -> {}
                    case "1b61", "1b45", "1b64", "1d21" -> in.skipNBytes(1);
                    case "1d72" -> proof += in.read() == 1 ? "00" : "";
                    case "1d28" -> proof = function(in, paper, proof);
                    case "1d56" -> {
                        in.skipNBytes(1);
                        if (!finish(paper, connection, proof)) {
                            return;
                        }
                    }
                    default -> unknownCommands.add(command);
                }
            }
        }
    }

    private String status(int question) {
        if (mood == Behaviour.KNOWS_NO_STATUS || mood == Behaviour.MUTE) {
            return "";
        }
        return question == 4 && mood == Behaviour.OUT_OF_PAPER ? "72" : "12";
    }

    private void begin() {
        if (jobsOpen.incrementAndGet() > 1) {
            unknownCommands.add("two jobs at once");
        }
    }

    /** Handles a "GS (" command, and returns the confirmation to send after the cut, in hex. */
    private String function(DataInputStream in, ByteArrayOutputStream paper, String owed) throws IOException {
        int name = in.read();
        byte[] body = in.readNBytes(Short.reverseBytes(in.readShort()));
        if (name == 'H') {
            return mood == Behaviour.KNOWS_NO_PROCESS_ID
                    ? "37227a7a7a7a00" + "14000000"
                    : "3722" + HEX.formatHex(body, 2, 6) + "00";
        }
        if (name == 'k' && body[1] == 'P') {
            paper.write(("[QR " + new String(body, 3, body.length - 3, UTF_8) + "]").getBytes("GBK"));
        }
        return owed;
    }

    private boolean finish(ByteArrayOutputStream paper, Socket connection, String proof) throws IOException {
        sheets.add(paper.toString("GBK"));
        paper.reset();
        beforeProof.run();
        jobsOpen.decrementAndGet();
        if (mood == Behaviour.LOSES_THE_REPLY) {
            return false;
        }
        reply(connection, mood == Behaviour.MUTE ? "" : proof);
        return true;
    }

    private static void reply(Socket connection, String hex) throws IOException {
        connection.getOutputStream().write(HEX.parseHex(hex));
    }

    private interface Talk {
        void run() throws IOException;
    }

    private static void inBackground(Talk talk) {
        var thread = new Thread(
                new FutureTask<>(() -> {
                    // This throws when either side disconnects; the FutureTask swallows that harmless exception.
                    talk.run();
                    return true;
                }),
                "stand-in printer");
        thread.setDaemon(true);
        thread.start();
    }

    @Override
    public void close() {
        try {
            server.close();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
