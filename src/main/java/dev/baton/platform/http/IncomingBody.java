package dev.baton.platform.http;

import dev.baton.core.Code;
import dev.baton.core.Refusal;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.SocketTimeoutException;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.concurrent.Semaphore;
import org.apache.coyote.ActionCode;
import org.apache.coyote.ContinueResponseTiming;
import org.apache.coyote.Request;
import org.apache.tomcat.util.net.ApplicationBufferHandler;

/** One request's body as it comes off the socket. */
final class IncomingBody implements ApplicationBufferHandler, AutoCloseable {
    private static final int MAX_KILOBYTES = 256;
    private static final int MAX_BYTES = MAX_KILOBYTES * 1024;

    /** Any request may buffer this much. Only a limited number at a time may buffer more. */
    private static final int SMALL_BYTES = 16 * 1024;

    private final Request request;
    private final Duration within;
    private final Semaphore largeBodies;
    private final long began = System.nanoTime();
    private ByteBuffer piece = ByteBuffer.allocate(0);
    private boolean large;
    private boolean finished;

    IncomingBody(Request request, Duration within, Semaphore largeBodies) {
        this.request = request;
        this.within = within;
        this.largeBodies = largeBodies;
    }

    byte[] read() {
        requireWithinLimit(request.getContentLengthLong());
        request.action(ActionCode.ACK, ContinueResponseTiming.ALWAYS);
        var body = new ByteArrayOutputStream();
        try {
            while (next()) {
                requireRoomFor((long) body.size() + piece.remaining());
                byte[] bytes = new byte[piece.remaining()];
                piece.get(bytes);
                body.writeBytes(bytes);
            }
        } catch (SocketTimeoutException stalled) {
            throw Code.UNAVAILABLE.because(
                    "请求体未在 %s 秒内传完，请重试", "The body did not arrive within %s seconds; try again", within.toSeconds());
        } catch (IOException broken) {
            throw Refusal.invalid(Faults.BODY, "不完整或分块有误", "is cut short or wrongly chunked");
        }
        return body.toByteArray();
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
        if (System.nanoTime() - began >= within.toNanos()) {
            throw new SocketTimeoutException();
        }
        finished = request.doRead(this) < 0;
        return !finished;
    }

    private static void requireWithinLimit(long bytes) {
        if (bytes > MAX_BYTES) {
            throw Code.TOO_LARGE.because("请求体不能超过 %s KB", "The body must not exceed %s KB", MAX_KILOBYTES);
        }
    }

    private void requireRoomFor(long bytes) {
        requireWithinLimit(bytes);
        if (bytes > SMALL_BYTES && !large) {
            large = largeBodies.tryAcquire();
            if (!large) {
                throw Code.UNAVAILABLE.because(
                        "正在接收的大请求过多，请稍后重试", "Too many large bodies are arriving; try again shortly");
            }
        }
    }

    @Override
    public void close() {
        if (large) {
            largeBodies.release();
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
