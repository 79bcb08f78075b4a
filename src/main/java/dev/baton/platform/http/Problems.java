package dev.baton.platform.http;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.baton.core.BadValue;
import dev.baton.core.Bilingual;
import dev.baton.core.Code;
import dev.baton.core.Refusal;
import dev.baton.platform.http.input.Faults;
import dev.baton.platform.http.load.IncomingBody;
import dev.baton.platform.support.Fields;
import dev.baton.platform.support.Outage;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import jakarta.validation.ConstraintViolation;
import java.io.IOException;
import java.util.Objects;
import java.util.regex.Pattern;
import org.apache.tomcat.util.http.fileupload.impl.SizeException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.beans.TypeMismatchException;
import org.springframework.core.NestedExceptionUtils;
import org.springframework.http.HttpHeaders;
import org.springframework.http.MediaType;
import org.springframework.http.converter.HttpMessageNotReadableException;
import org.springframework.web.bind.MethodArgumentNotValidException;
import org.springframework.web.bind.MissingServletRequestParameterException;
import org.springframework.web.bind.annotation.ControllerAdvice;
import org.springframework.web.bind.annotation.ExceptionHandler;
import org.springframework.web.context.request.async.AsyncRequestNotUsableException;
import org.springframework.web.method.annotation.MethodArgumentTypeMismatchException;
import org.springframework.web.multipart.MaxUploadSizeExceededException;
import org.springframework.web.multipart.MultipartException;
import org.springframework.web.multipart.support.MissingServletRequestPartException;
import org.springframework.web.servlet.LocaleResolver;

/** Turns any exception from a route or a filter into a {@link Problem} response. */
@ControllerAdvice
public class Problems {

    private static final Logger log = LoggerFactory.getLogger(Problems.class);

    private static final Bilingual NOT_OFFERED = new Bilingual(
            "引擎接口只提供 POST /engine-rest/message，以及 /engine-rest/external-task 下的 fetchAndLock、complete、failure、bpmnError、extendLock 和 unlock，其余请用 /api/v1",
            "Of the engine's API only POST /engine-rest/message is offered, and under /engine-rest/external-task fetchAndLock, complete, failure, bpmnError, extendLock and unlock. See /api/v1 for the rest");
    private static final Pattern OFFERED = Pattern.compile(Routes.ENGINE_REST
            + "/(message|external-task/(fetchAndLock|[^/]+/(complete|failure|bpmnError|extendLock|unlock)))");

    /** A refusal as Camunda's clients expect it. */
    private record EngineError(String type, String message) {}

    private final ObjectMapper json;
    private final LocaleResolver languages;

    Problems(ObjectMapper json, LocaleResolver languages) {
        this.json = json;
        this.languages = languages;
    }

    @ExceptionHandler
    public void answer(Exception failure, HttpServletRequest request, HttpServletResponse response) throws IOException {
        if (response.isCommitted() || failure instanceof AsyncRequestNotUsableException) {
            return;
        }
        Refusal refusal = explain(failure);
        int status = refusal.code().httpStatus();
        if (failure instanceof org.springframework.web.ErrorResponse standard
                && standard.getStatusCode().is4xxClientError()) {
            status = standard.getStatusCode().value();
            standard.getHeaders().forEach((name, values) -> response.setHeader(name, String.join(", ", values)));
        }
        write(refusal, status, request, response);
    }

    /** Answers a request that Tomcat itself rejected, keeping the status that Tomcat chose. */
    void answerUnparsed(int status, HttpServletRequest request, HttpServletResponse response) throws IOException {
        Refusal refusal = switch (status) {
            case 404, 405 -> misdirected(status);
            case 500 -> internalError();
            default ->
                Code.INVALID_REQUEST.because(
                        "无法解析请求：地址或请求头含有非法字符，或二者合计超过 8 KB",
                        "The request cannot be parsed: its address or a header is malformed, or together they exceed 8 KB");
        };
        write(refusal, status, request, response);
    }

    private void write(Refusal refusal, int status, HttpServletRequest request, HttpServletResponse response)
            throws IOException {
        if (refusal.code() == Code.RATE_LIMITED || refusal.code() == Code.UNAVAILABLE) {
            response.setHeader(HttpHeaders.RETRY_AFTER, "1");
        }
        // A route may have begun its own answer.
        response.resetBuffer();
        response.setContentLengthLong(-1);
        response.setStatus(status);
        if (Objects.toString(request.getRequestURI()).startsWith(Routes.ENGINE_REST)) {
            Bilingual detail = OFFERED.matcher(request.getRequestURI()).matches() ? refusal.detail() : NOT_OFFERED;
            response.setContentType(MediaType.APPLICATION_JSON_VALUE);
            json.writeValue(
                    response.getOutputStream(),
                    new EngineError(refusal.code().name(), detail.in(languages.resolveLocale(request))));
            return;
        }
        response.setContentType(MediaType.APPLICATION_PROBLEM_JSON_VALUE);
        json.writeValue(response.getOutputStream(), Problem.of(refusal, status, languages.resolveLocale(request)));
    }

    private static Refusal explain(Exception failure) {
        if (failure instanceof Refusal refusal) {
            return refusal;
        }
        if (failure instanceof MethodArgumentNotValidException invalid) {
            return invalid.getFieldErrors().stream()
                    .filter(error -> error.contains(TypeMismatchException.class))
                    .findFirst()
                    .map(error -> malformed(error.getField(), error.unwrap(TypeMismatchException.class)))
                    .orElseGet(() -> Faults.of(invalid.getAllErrors().stream()
                            .<ConstraintViolation<?>>map(error -> error.unwrap(ConstraintViolation.class))
                            .toList()));
        }
        if (failure instanceof HttpMessageNotReadableException) {
            return Faults.unreadable(failure.getCause());
        }
        if (failure instanceof MaxUploadSizeExceededException) {
            // Tomcat takes a part without a filename for a text field, which has a smaller limit.
            return NestedExceptionUtils.getMostSpecificCause(failure) instanceof SizeException
                    ? IncomingBody.fileTooLarge()
                    : noFile();
        }
        if (failure instanceof MultipartException || failure instanceof MissingServletRequestPartException) {
            return noFile();
        }
        if (failure instanceof MissingServletRequestParameterException missing) {
            return Refusal.invalid(missing.getParameterName(), Fields.REQUIRED);
        }
        if (failure instanceof MethodArgumentTypeMismatchException mismatch) {
            return malformed(mismatch.getName(), mismatch);
        }
        if (failure instanceof org.springframework.web.ErrorResponse standard
                && standard.getStatusCode().is4xxClientError()) {
            return misdirected(standard.getStatusCode().value());
        }
        if (Outage.isCauseOf(failure)) {
            log.warn("A request could not be served for now: {}", failure.toString());
            return Code.UNAVAILABLE.because("服务暂时不可用，请稍后重试", "The service is unavailable for now; try again shortly");
        }
        log.error("A request failed", failure);
        return internalError();
    }

    private static Refusal noFile() {
        return Refusal.invalid(
                "file",
                "须以 multipart/form-data 上传，该部分名为 file 且带有 filename",
                "must be uploaded as multipart/form-data, in a part that is named file and has a filename");
    }

    private static Refusal internalError() {
        return Code.INTERNAL_ERROR.because("服务器出错，请稍后重试", "The server failed; try again later");
    }

    private static Refusal malformed(String parameter, TypeMismatchException mismatch) {
        return mismatch.getMostSpecificCause() instanceof BadValue bad
                ? Refusal.invalid(parameter, bad.why())
                : Refusal.invalid(parameter, "格式不对", "is malformed");
    }

    private static Refusal misdirected(int status) {
        return switch (status) {
            case 404 -> Code.NOT_FOUND.because("没有这个地址", "There is no such route");
            case 405 -> Refusal.invalid("method", "不适用于此地址", "is not allowed on this route");
            case 415 -> Refusal.invalid(HttpHeaders.CONTENT_TYPE, "须为 application/json", "must be application/json");
            default -> Code.INVALID_REQUEST.because("请求格式不对", "The request is malformed");
        };
    }
}
