package dev.baton.platform.http.load;

import jakarta.servlet.ServletOutputStream;
import jakarta.servlet.WriteListener;
import jakarta.servlet.http.HttpServletResponse;
import jakarta.servlet.http.HttpServletResponseWrapper;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;

/** Takes an answer as fast as its route writes it, and sends it afterwards. */
final class SpooledResponse extends HttpServletResponseWrapper implements AutoCloseable {
    private static final int PIECE = 4096;

    private Spool spool = new Spool();
    private @Nullable PrintWriter writer;

    private final ServletOutputStream stream = new ServletOutputStream() {
        @Override
        public void write(int one) throws IOException {
            spool.sink().write(one);
        }

        @Override
        public void write(byte[] bytes, int from, int count) throws IOException {
            // In pieces, or the file's channel would keep a copy of the whole array for this thread.
            IOUtils.copyLarge(
                    new ByteArrayInputStream(bytes, from, count), spool.sink(), new byte[Math.min(count + 1, PIECE)]);
        }

        @Override
        public boolean isReady() {
            return true;
        }

        @Override
        public void setWriteListener(WriteListener listener) {
            throw new IllegalStateException("No route is asynchronous");
        }
    };

    SpooledResponse(HttpServletResponse response) {
        super(response);
    }

    @Override
    public ServletOutputStream getOutputStream() {
        return stream;
    }

    @Override
    public PrintWriter getWriter() throws IOException {
        if (writer == null) {
            writer = new PrintWriter(new OutputStreamWriter(stream, getCharacterEncoding()));
        }
        return writer;
    }

    @Override
    public void flushBuffer() {}

    @Override
    public void resetBuffer() {
        close();
        spool = new Spool();
        writer = null;
    }

    @Override
    public void reset() {
        super.reset();
        resetBuffer();
    }

    boolean isLarge() {
        return spool.isLarge();
    }

    void send(Pace pace) throws IOException {
        if (writer != null) {
            writer.flush();
        }
        if (spool.size() == 0 || isCommitted()) {
            return;
        }
        setContentLengthLong(spool.size());
        try (InputStream body = spool.read()) {
            byte[] piece = new byte[(int) Math.min(spool.size(), PIECE)];
            for (int count; (count = body.read(piece)) > 0; pace.passed(count)) {
                pace.require();
                super.getOutputStream().write(piece, 0, count);
            }
        }
    }

    @Override
    public void close() {
        try {
            spool.close();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
