package dev.baton.platform.http.load;

import dev.baton.core.Refusal;
import dev.baton.platform.http.Problems;
import dev.baton.platform.http.Routes;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpServletRequest;
import java.io.IOException;
import java.time.Duration;
import java.util.Objects;
import java.util.concurrent.Semaphore;
import java.util.regex.Pattern;
import org.apache.catalina.connector.Request;
import org.apache.catalina.connector.Response;
import org.apache.catalina.valves.ValveBase;
import org.apache.coyote.ActionCode;
import org.springframework.http.HttpHeaders;
import org.springframework.util.StringUtils;

/**
 * Reads the whole body, within size and time limits, before anything else sees the request. A stalled client then ties
 * up only one idle thread for a few seconds. It is a Tomcat valve rather than a filter, since Tomcat parses forms and
 * discards unread bodies outside any filter's control.
 */
public final class BodyReader extends ValveBase {
    private static final Pattern UPLOADS = Pattern.compile(Routes.PREFIX + "/(.+[/-](imports|photos)|reconciliations)");
    private static final int LARGE_BODIES_AT_ONCE = 128;
    private static final String UPLOAD = IncomingBody.class.getName();
    private static final String CONNECTION = BodyReader.class.getName();

    private final Semaphore largeBodies = new Semaphore(LARGE_BODIES_AT_ONCE);
    private final Problems problems;
    private final Duration within;

    public BodyReader(Problems problems, Duration within) {
        super(true);
        this.problems = problems;
        this.within = within;
    }

    @Override
    public void invoke(Request request, Response response) throws IOException, ServletException {
        request.setAttribute(CONNECTION, request.getCoyoteRequest());
        if (response.isError()
                || (request.getContentLengthLong() <= 0 && request.getHeader(HttpHeaders.TRANSFER_ENCODING) == null)) {
            getNext().invoke(request, response);
            return;
        }
        boolean upload = isUpload(request);
        try (var body = new IncomingBody(request.getCoyoteRequest(), upload, within, largeBodies)) {
            try {
                if (upload) {
                    request.setAttribute(UPLOAD, body);
                } else {
                    body.receive();
                }
                getNext().invoke(request, response);
            } catch (Refusal refusal) {
                problems.answer(refusal, request, response);
            }
            if (!body.isFinished()) {
                response.finishResponse();
                body.discardRest();
            }
        }
    }

    /** An upload is received only once its caller is known to be allowed. */
    static void awaitUpload(HttpServletRequest request) {
        if (request.getAttribute(UPLOAD) instanceof IncomingBody upload) {
            upload.receive();
        }
    }

    /** Closes the connection, so that the client does not wait for the rest of an answer that was given up. */
    static void hangUp(HttpServletRequest request) {
        ((org.apache.coyote.Request) request.getAttribute(CONNECTION)).action(ActionCode.CLOSE_NOW, null);
    }

    private static boolean isUpload(Request request) {
        return UPLOADS.matcher(Objects.toString(request.getServletPath())).matches()
                && StringUtils.startsWithIgnoreCase(request.getContentType(), "multipart/");
    }
}
