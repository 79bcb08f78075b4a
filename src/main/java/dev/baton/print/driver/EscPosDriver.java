package dev.baton.print.driver;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.baton.core.Sentence;
import dev.baton.parties.merchant.Printer;
import dev.baton.platform.support.Networks;
import dev.baton.print.paper.EscPos;
import dev.baton.print.paper.Sheet;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.net.SocketTimeoutException;
import java.time.Duration;
import java.util.HexFormat;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import org.camunda.bpm.engine.runtime.Job;
import org.springframework.boot.actuate.metrics.http.Outcome;
import org.springframework.stereotype.Component;

/**
 * Prints over raw TCP, as on port 9100. A successful write does not prove printing, so each job ends with a status
 * request that the printer answers only after it has printed.
 */
@Component
public class EscPosDriver implements Driver {

    private static final int READY_WITHIN_MILLIS = 3_000;
    private static final HexFormat HEX = HexFormat.of();

    private static final byte[] ASK_PAPER_NOW = HEX.parseHex("100404");
    private static final byte[] ASK_ONLINE_NOW = HEX.parseHex("100401");
    private static final byte[] ASK_PAPER_IN_TURN = HEX.parseHex("1d7201");
    private static final String ASK_PROCESS_ID = "1d284806003030";
    private static final String PROCESS_ID = "3722";

    private final PrintLimits limits;

    public EscPosDriver(PrintLimits limits) {
        this.limits = limits;
    }

    @Override
    public Description description() {
        return new Description("ESCPOS", new Sentence("网口打印机", "Network printer"), Address.HOST);
    }

    @Override
    public Outcome print(Job job, BooleanSupplier handOver) {
        // Stored outside the try, so that a failure to close the socket cannot make a sent job look unsent.
        Outcome outcome = new NotSent(Cause.NO_CONNECTION);
        try (var socket = new Socket()) {
            Optional<Cause> notReady = connect(socket, job.printer());
            if (notReady.isPresent()) {
                return new NotSent(notReady.get());
            }
            outcome = handOver.getAsBoolean() ? send(socket, job) : new NotWanted();
            return outcome;
        } catch (IOException closing) {
            return outcome;
        }
    }

    private static Optional<Cause> connect(Socket socket, Printer printer) {
        try {
            InetAddress address = InetAddress.getByName(printer.host());
            if (!Networks.isAllowed(address)) {
                return Optional.of(Cause.NOT_SET_UP);
            }
            socket.connect(new InetSocketAddress(address, printer.port()), READY_WITHIN_MILLIS);
            if ((statusNow(socket, ASK_PAPER_NOW) & 0x60) != 0) {
                return Optional.of(Cause.OUT_OF_PAPER);
            }
            return (statusNow(socket, ASK_ONLINE_NOW) & 0x08) != 0 ? Optional.of(Cause.NOT_READY) : Optional.empty();
        } catch (IOException failure) {
            return Optional.of(socket.isConnected() ? Cause.NOT_READY : Cause.NO_CONNECTION);
        }
    }

    private static int statusNow(Socket socket, byte[] question) throws IOException {
        socket.getOutputStream().write(question);
        return awaitReply(socket, Duration.ofMillis(READY_WITHIN_MILLIS), reply -> (reply[0] & 0x93) == 0x12)[0];
    }

    private Outcome send(Socket socket, Job job) {
        Sheet sheet = job.copy().on(job.printer().columns());
        try {
            if (job.printer().proof() == Printer.Proof.PAPER_SENSOR) {
                socket.getOutputStream().write(EscPos.of(sheet, ASK_PAPER_IN_TURN));
                int paper = awaitReply(socket, limits.confirmWithin(), reply -> (reply[0] & 0x90) == 0)[0];
                return (paper & 0x0c) == 0 ? new Printed() : new Unknown(Cause.PAPER_RAN_OUT);
            }
            String id = HEX.formatHex("%04x".formatted(job.serial() & 0xffff).getBytes(UTF_8));
            socket.getOutputStream().write(EscPos.of(sheet, HEX.parseHex(ASK_PROCESS_ID + id)));
            awaitReply(
                    socket,
                    limits.confirmWithin(),
                    reply -> HEX.formatHex(reply).equals(PROCESS_ID + id + "00"));
            return new Printed();
        } catch (SocketTimeoutException silence) {
            return new Unknown(Cause.NO_PROOF);
        } catch (IOException broken) {
            return new Unknown(Cause.CONNECTION_LOST);
        }
    }

    /** Skips other replies: an earlier job's late confirmation, or a status that the printer sends unasked. */
    private static byte[] awaitReply(Socket socket, Duration patience, Predicate<byte[]> wanted) throws IOException {
        long giveUp = System.nanoTime() + patience.toNanos();
        var reply = new ByteArrayOutputStream();
        while (true) {
            long left = TimeUnit.NANOSECONDS.toMillis(giveUp - System.nanoTime());
            if (left <= 0) {
                throw new SocketTimeoutException();
            }
            socket.setSoTimeout((int) Math.min(left, Integer.MAX_VALUE));
            reply.write(new DataInputStream(socket.getInputStream()).readByte());
            byte[] read = reply.toByteArray();
            if (isWhole(read)) {
                if (wanted.test(read)) {
                    return read;
                }
                reply.reset();
            }
        }
    }

    /** The first byte gives the reply's length: a zero-terminated block, a four-byte automatic status, or one byte. */
    private static boolean isWhole(byte[] reply) {
        if (reply[0] == 0x37) {
            return reply[reply.length - 1] == 0 || reply.length > 80;
        }
        return (reply[0] & 0x93) != 0x10 || reply.length == 4;
    }
}
