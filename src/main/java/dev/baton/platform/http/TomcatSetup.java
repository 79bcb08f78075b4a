package dev.baton.platform.http;

import dev.baton.platform.http.load.BodyReader;
import jakarta.servlet.ServletException;
import java.io.IOException;
import java.time.Duration;
import java.util.Objects;
import java.util.regex.Pattern;
import org.apache.catalina.connector.Request;
import org.apache.catalina.connector.Response;
import org.apache.catalina.valves.ErrorReportValve;
import org.apache.catalina.valves.ValveBase;
import org.apache.coyote.http11.AbstractHttp11Protocol;
import org.apache.tomcat.util.buf.MessageBytes;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.boot.web.embedded.tomcat.TomcatServletWebServerFactory;
import org.springframework.boot.web.server.WebServerFactoryCustomizer;
import org.springframework.http.HttpHeaders;
import org.springframework.stereotype.Component;

/** Extends the API's conventions to what Tomcat handles before any filter runs. */
@Component
class TomcatSetup implements WebServerFactoryCustomizer<TomcatServletWebServerFactory> {
    private final Problems problems;
    private final Duration bodyWithin;

    TomcatSetup(Problems problems, @Value("${baton.limits.body-within}") Duration bodyWithin) {
        this.problems = problems;
        this.bodyWithin = bodyWithin;
    }

    @Override
    public void customize(TomcatServletWebServerFactory tomcat) {
        tomcat.addEngineValves(new WildcardTypeRemover(), new BodyReader(problems, bodyWithin));
        tomcat.addContextCustomizers(
                context -> context.getParent().getPipeline().addValve(new ProblemReport()));
        tomcat.addConnectorCustomizers(connector -> {
            var http = (AbstractHttp11Protocol<?>) connector.getProtocolHandler();
            // Half the default, since every connection holds three buffers of this size.
            connector.setProperty("socket.appReadBufSize", "4096");
            connector.setProperty("socket.appWriteBufSize", "4096");
            http.setDisableUploadTimeout(false);
            http.setConnectionUploadTimeout((int) bodyWithin.toMillis());
        });
    }

    /** Removes a wildcard Content-Type, on which Spring would throw. The request continues as if it had none. */
    private static final class WildcardTypeRemover extends ValveBase {
        private static final Pattern WILDCARD = Pattern.compile("[^;]*\\*.*");

        WildcardTypeRemover() {
            super(true);
        }

        @Override
        public void invoke(Request request, Response response) throws IOException, ServletException {
            if (WILDCARD.matcher(Objects.toString(request.getContentType())).matches()) {
                request.getCoyoteRequest().getMimeHeaders().removeHeader(HttpHeaders.CONTENT_TYPE);
                request.getCoyoteRequest().setContentType((MessageBytes) null);
            }
            getNext().invoke(request, response);
        }
    }

    /** Sends a problem document instead of Tomcat's error page for a request that Tomcat could not parse. */
    private final class ProblemReport extends ErrorReportValve {
        @Override
        protected void report(Request request, Response response, Throwable failure) {
            int status = response.getStatus();
            if (status >= 400 && response.getContentWritten() == 0 && response.setErrorReported()) {
                try {
                    problems.answerUnparsed(status, request, response);
                    response.finishResponse();
                } catch (IOException gone) {
                    containerLog.debug("The client left before its refusal", gone);
                }
            }
        }
    }
}
