package dev.baton.platform.http.load;

import dev.baton.core.Code;
import dev.baton.core.Refusal;
import dev.baton.platform.http.input.Faults;
import java.io.IOException;
import java.io.InputStream;
import java.net.SocketTimeoutException;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.concurrent.Semaphore;
import org.apache.coyote.ActionCode;
import org.apache.coyote.ContinueResponseTiming;
import org.apache.coyote.InputBuffer;
import org.apache.coyote.Request;
import org.apache.tomcat.util.net.ApplicationBufferHandler;

/** One request's body. It comes off the socket first, and the request then reads it from here. */
public final class IncomingBody implements ApplicationBufferHandler, AutoCloseable {
    private static final int MAX_KILOBYTES = 256;
    /** A file of 10 MB, with room for the form around it. */
    private static final int MAX_UPLOAD_BYTES = 11 << 20;
    /**
     * Any request may send this much JSON. Only a limited number at a time may send more, since each is parsed whole.
     */
    private static final int SMALL_BYTES = 16 * 1024;

    private static final int PIECE = 8192;

    private final Request request;
    private final InputBuffer socket;
    private final boolean upload;
    private final Duration within;
    private final Pace pace;
    private final Semaphore largeBodies;
    private final Spool spool = new Spool();
    private InputStream received = InputStream.nullInputStream();
    private ByteBuffer piece = ByteBuffer.allocate(0);
    private boolean large;
    private boolean finished;

    IncomingBody(Request request, boolean upload, Duration within, Semaphore largeBodies) {
        this.request = request;
        this.socket = request.getInputBuffer();
        this.upload = upload;
        this.within = within;
        this.pace = new Pace(within);
        this.largeBodies = largeBodies;
    }

    void receive() {
        requireWithinLimit(request.getContentLengthLong());
        request.action(ActionCode.ACK, ContinueResponseTiming.ALWAYS);
        try {
            while (next()) {
                requireRoomFor(spool.size() + piece.remaining());
                byte[] bytes = new byte[piece.remaining()];
                piece.get(bytes);
                spool.sink().write(bytes);
                pace.passed(upload ? bytes.length : 0);
            }
            received = spool.read();
        } catch (SocketTimeoutException stalled) {
            throw Code.UNAVAILABLE.because(
                    "请求体传得太慢，未在 %s 秒内传完，请重试",
                    "The body was too slow, and did not arrive within %s seconds; try again", within.toSeconds());
        } catch (IOException broken) {
            throw Refusal.invalid(Faults.BODY, "不完整或分块有误", "is cut short or wrongly chunked");
        }
        request.setInputBuffer(new Replay());
    }

    private final class Replay implements InputBuffer {
        @Override
        public int doRead(ApplicationBufferHandler reader) throws IOException {
            byte[] bytes = received.readNBytes((int) Math.min(spool.size(), PIECE));
            if (bytes.length == 0) {
                return -1;
            }
            reader.setByteBuffer(ByteBuffer.wrap(bytes));
            return bytes.length;
        }

        @Override
        public int available() {
            return 0;
        }
    }

    boolean isFinished() {
        return finished;
    }

    /**
     * Reads and drops the rest of the body. A client that is still sending when the connection closes would never see
     * the response.
     */
    void discardRest() {
        try {
            while (next()) {
                piece.position(piece.limit());
            }
        } catch (IOException gaveUp) {
            request.action(ActionCode.DISABLE_SWALLOW_INPUT, null);
        }
    }

    private boolean next() throws IOException {
        pace.require();
        finished = request.doRead(this) < 0;
        return !finished;
    }

    public static Refusal fileTooLarge() {
        return Code.TOO_LARGE.because("文件不能超过 10 MB", "The file must not exceed 10 MB");
    }

    private void requireWithinLimit(long bytes) {
        if (upload && bytes > MAX_UPLOAD_BYTES) {
            throw fileTooLarge();
        }
        if (!upload && bytes > MAX_KILOBYTES * 1024) {
            throw Code.TOO_LARGE.because("请求体不能超过 %s KB", "The body must not exceed %s KB", MAX_KILOBYTES);
        }
    }

    private void requireRoomFor(long bytes) {
        requireWithinLimit(bytes);
        if (!upload && bytes > SMALL_BYTES && !large) {
            large = largeBodies.tryAcquire();
            if (!large) {
                throw Code.UNAVAILABLE.because(
                        "正在接收的大请求过多，请稍后重试", "Too many large bodies are arriving; try again shortly");
            }
        }
    }

    @Override
    public void close() throws IOException {
        request.setInputBuffer(socket);
        if (large) {
            largeBodies.release();
        }
        try (spool) {
            received.close();
        }
    }

    @Override
    public void setByteBuffer(ByteBuffer buffer) {
        piece = buffer;
    }

    @Override
    public ByteBuffer getByteBuffer() {
        return piece;
    }

    @Override
    public void expand(int size) {}
}
