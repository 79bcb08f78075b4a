package dev.baton.print.driver;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.baton.core.Bilingual;
import dev.baton.parties.merchant.Printer;
import dev.baton.platform.support.Networks;
import dev.baton.print.paper.EscPos;
import dev.baton.print.paper.Layout;
import dev.baton.print.paper.Sheet;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.EOFException;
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

    private static final int CONNECT_WITHIN_MILLIS = 3_000;
    private static final Duration TEST_PRINTS_WITHIN = Duration.ofSeconds(4);
    private static final HexFormat HEX = HexFormat.of();

    private static final byte[] ASK_PAPER_NOW = HEX.parseHex("100404");
    private static final byte[] ASK_ONLINE_NOW = HEX.parseHex("100401");
    private static final String ASK_PAPER_IN_TURN = "1d7201";
    private static final String ASK_PROCESS_ID = "1d284806003030";
    private static final String PROCESS_ID = "3722";

    /**
     * How long a status request waits for its answer. Only with REQUIRED does silence mean that the printer is not
     * ready.
     */
    private enum Patience {
        REQUIRED(3_000),
        TESTING(2_000),
        BRIEF(250);

        private final Duration time;

        Patience(int millis) {
            this.time = Duration.ofMillis(millis);
        }
    }

    private record Status(boolean answered, Optional<Cause> whyNotReady) {}

    private final PrintLimits limits;

    public EscPosDriver(PrintLimits limits) {
        this.limits = limits;
    }

    @Override
    public Description description() {
        return new Description("ESCPOS", new Bilingual("网口打印机", "Network printer"), Address.HOST, true);
    }

    @Override
    public Optional<Cause> whyNotReady(Printer printer, boolean answersStatus) {
        try (var socket = new Socket()) {
            return connect(socket, printer)
                    .or(() -> statusOf(socket, patienceWith(printer, answersStatus))
                            .whyNotReady());
        } catch (IOException closing) {
            return Optional.of(Cause.NO_CONNECTION);
        }
    }

    @Override
    public Outcome print(Job job, BooleanSupplier handOver) {
        boolean test = job.copy().kind() == Layout.Kind.TEST;
        // Stored outside the try, so that a failure to close the socket cannot make a sent job look unsent.
        Outcome outcome = new NotSent(Cause.NO_CONNECTION);
        try (var socket = new Socket()) {
            Optional<Cause> unreachable = connect(socket, job.printer());
            if (unreachable.isPresent()) {
                return new NotSent(unreachable.get());
            }
            Status status =
                    statusOf(socket, test ? Patience.TESTING : patienceWith(job.printer(), job.answersStatus()));
            if (status.whyNotReady().isPresent()) {
                return new NotSent(status.whyNotReady().get());
            }
            outcome = handOver.getAsBoolean()
                    ? send(socket, job, test ? status.answered() : job.answersStatus())
                    : new NotWanted();
            return outcome;
        } catch (IOException closing) {
            return outcome;
        }
    }

    private static Patience patienceWith(Printer printer, boolean answersStatus) {
        return answersStatus && printer.proof() != Printer.Proof.NONE ? Patience.REQUIRED : Patience.BRIEF;
    }

    private static Optional<Cause> connect(Socket socket, Printer printer) {
        try {
            InetAddress address = InetAddress.getByName(printer.host());
            if (!Networks.isAllowed(address)) {
                return Optional.of(Cause.NOT_SET_UP);
            }
            socket.connect(new InetSocketAddress(address, printer.port()), CONNECT_WITHIN_MILLIS);
            return Optional.empty();
        } catch (IOException failure) {
            return Optional.of(Cause.NO_CONNECTION);
        }
    }

    private static Status statusOf(Socket socket, Patience patience) {
        try {
            if ((statusNow(socket, ASK_PAPER_NOW, patience.time) & 0x60) != 0) {
                return new Status(true, Optional.of(Cause.OUT_OF_PAPER));
            }
            boolean offline = (statusNow(socket, ASK_ONLINE_NOW, patience.time) & 0x08) != 0;
            return new Status(true, Optional.of(Cause.NOT_READY).filter(cause -> offline));
        } catch (IOException failure) {
            boolean excused = failure instanceof SocketTimeoutException && patience != Patience.REQUIRED;
            return new Status(false, Optional.of(Cause.NOT_READY).filter(cause -> !excused));
        }
    }

    private static int statusNow(Socket socket, byte[] question, Duration patience) throws IOException {
        socket.getOutputStream().write(question);
        return awaitReply(socket, patience, reply -> (reply[0] & 0x93) == 0x12)[0];
    }

    private Outcome send(Socket socket, Job job, boolean answersStatus) {
        Sheet sheet = job.copy().on(job.printer().columns());
        String id = HEX.formatHex("%04x".formatted(job.serial() & 0xffff).getBytes(UTF_8));
        Predicate<byte[]> isProcessId = reply -> HEX.formatHex(reply).equals(PROCESS_ID + id + "00");
        Printer.Proof proof = job.printer().proof();
        try {
            if (job.copy().kind() == Layout.Kind.TEST) {
                socket.getOutputStream().write(EscPos.of(sheet, HEX.parseHex(ASK_PROCESS_ID + id + ASK_PAPER_IN_TURN)));
                proof = bestProof(socket, isProcessId);
            } else if (proof == Printer.Proof.PROCESS_ID) {
                socket.getOutputStream().write(EscPos.of(sheet, HEX.parseHex(ASK_PROCESS_ID + id)));
                awaitReply(socket, limits.confirmWithin(), isProcessId);
            } else if (proof == Printer.Proof.PAPER_SENSOR) {
                socket.getOutputStream().write(EscPos.of(sheet, HEX.parseHex(ASK_PAPER_IN_TURN)));
                if ((awaitReply(socket, limits.confirmWithin(), EscPosDriver::isPaperStatus)[0] & 0x0c) != 0) {
                    return new Unknown(Cause.PAPER_RAN_OUT);
                }
            } else {
                socket.getOutputStream().write(EscPos.of(sheet));
                awaitTaken(socket);
            }
            return new Printed(proof, answersStatus);
        } catch (SocketTimeoutException silence) {
            return new Unknown(Cause.NO_PROOF);
        } catch (IOException broken) {
            return new Unknown(Cause.CONNECTION_LOST);
        }
    }

    /** The process id may follow the paper status, since it waits for the paper to move. */
    private static Printer.Proof bestProof(Socket socket, Predicate<byte[]> isProcessId) throws IOException {
        Printer.Proof best = Printer.Proof.NONE;
        try {
            if (!isProcessId.test(
                    awaitReply(socket, TEST_PRINTS_WITHIN, isProcessId.or(EscPosDriver::isPaperStatus)))) {
                best = Printer.Proof.PAPER_SENSOR;
                awaitReply(socket, TEST_PRINTS_WITHIN.dividedBy(2), isProcessId);
            }
            return Printer.Proof.PROCESS_ID;
        } catch (SocketTimeoutException | EOFException silence) {
            return best;
        }
    }

    /** A printer that has not taken the bytes resets the connection. One that has closes it, or says nothing. */
    private static void awaitTaken(Socket socket) throws IOException {
        socket.shutdownOutput();
        try {
            awaitReply(socket, Patience.BRIEF.time, reply -> false);
        } catch (SocketTimeoutException | EOFException taken) {
            // Neither is a failure.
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

    private static boolean isPaperStatus(byte[] reply) {
        return (reply[0] & 0x90) == 0;
    }

    /** The first byte gives the reply's length: a zero-terminated block, a four-byte automatic status, or one byte. */
    private static boolean isWhole(byte[] reply) {
        if (reply[0] == 0x37) {
            return reply[reply.length - 1] == 0 || reply.length > 80;
        }
        return (reply[0] & 0x93) != 0x10 || reply.length == 4;
    }
}
