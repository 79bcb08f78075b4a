package dev.baton.platform.http.load;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import org.apache.commons.io.output.DeferredFileOutputStream;

/**
 * A body between the socket and its route: in the heap while it is small, and otherwise in a private temporary file.
 */
final class Spool implements Closeable {
    private static final int IN_THE_HEAP = 32 * 1024;

    private final DeferredFileOutputStream bytes = DeferredFileOutputStream.builder()
            .setThreshold(IN_THE_HEAP)
            .setBufferSize(1024)
            .setPrefix("baton-body")
            .get();

    OutputStream sink() {
        return bytes;
    }

    long size() {
        return bytes.getByteCount();
    }

    boolean isLarge() {
        return !bytes.isInMemory();
    }

    /** Ends the writing. */
    InputStream read() throws IOException {
        bytes.close();
        return bytes.toInputStream();
    }

    @Override
    public void close() throws IOException {
        bytes.close();
        if (isLarge()) {
            Files.deleteIfExists(bytes.getPath());
        }
    }
}
