package dev.baton.platform.http;

import dev.baton.core.Refusal;
import jakarta.servlet.ServletException;
import java.io.IOException;
import java.time.Duration;
import java.util.Objects;
import java.util.concurrent.Semaphore;
import java.util.regex.Pattern;
import org.apache.catalina.connector.Request;
import org.apache.catalina.connector.Response;
import org.apache.catalina.valves.ValveBase;
import org.apache.coyote.InputBuffer;
import org.apache.coyote.http11.filters.SavedRequestInputFilter;
import org.apache.tomcat.util.buf.ByteChunk;
import org.springframework.http.HttpHeaders;
import org.springframework.util.StringUtils;

/**
 * Reads the whole body, within size and time limits, before anything else sees the request. A stalled client then ties
 * up only one idle thread for a few seconds. It is a Tomcat valve rather than a filter, since Tomcat parses forms and
 * discards unread bodies outside any filter's control.
 */
final class BodyReader extends ValveBase {
    private static final Pattern UPLOADS =
            Pattern.compile(Routes.PREFIX + "/(couriers/imports|reconciliations|orders/[^/]+/photos)");
    private static final int LARGE_BODIES_AT_ONCE = 128;

    private final Semaphore largeBodies = new Semaphore(LARGE_BODIES_AT_ONCE);
    private final Problems problems;
    private final Duration within;

    BodyReader(Problems problems, Duration within) {
        super(true);
        this.problems = problems;
        this.within = within;
    }

    @Override
    public void invoke(Request request, Response response) throws IOException, ServletException {
        if (response.isError()
                || (request.getContentLengthLong() <= 0 && request.getHeader(HttpHeaders.TRANSFER_ENCODING) == null)) {
            getNext().invoke(request, response);
            return;
        }
        try (var body = new IncomingBody(request.getCoyoteRequest(), within, largeBodies)) {
            try {
                if (isUpload(request)) {
                    getNext().invoke(request, response);
                } else {
                    serve(body.read(), request, response);
                }
            } catch (Refusal refusal) {
                problems.answer(refusal, request, response);
            }
            if (!body.isFinished()) {
                response.finishResponse();
                body.discardRest();
            }
        }
    }

    /**
     * Uploads are not buffered here. Tomcat writes them to disk, under its own size limit, and only after the caller is
     * authorised.
     */
    private static boolean isUpload(Request request) {
        return UPLOADS.matcher(Objects.toString(request.getServletPath())).matches()
                && StringUtils.startsWithIgnoreCase(request.getContentType(), "multipart/");
    }

    private void serve(byte[] body, Request request, Response response) throws IOException, ServletException {
        var bytes = new ByteChunk();
        bytes.setBytes(body, 0, body.length);
        InputBuffer socket = request.getCoyoteRequest().getInputBuffer();
        request.getCoyoteRequest().setInputBuffer(new SavedRequestInputFilter(bytes));
        try {
            getNext().invoke(request, response);
        } finally {
            request.getCoyoteRequest().setInputBuffer(socket);
        }
    }
}
