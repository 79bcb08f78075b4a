package dev.baton.platform.http;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.baton.core.Code;
import dev.baton.core.Refusal;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;

/** The response body of a refusal, in the format of RFC 9457. */
@JsonInclude(JsonInclude.Include.NON_NULL)
public record Problem(
        String type,
        String title,
        int status,
        Code code,

        @Schema(description = "A sentence to show, in the language of Accept-Language")
        String detail,

        @Schema(description = "The status of the order or the print task, for a caller who may read it") @Nullable String orderStatus,

        @JsonInclude(JsonInclude.Include.NON_EMPTY) List<FieldError> errors) {

    @JsonInclude(JsonInclude.Include.NON_NULL)
    public record FieldError(
            String field,
            String message,

            @Schema(description = "The bound that the message names, in the field's unit") @Nullable Long limit) {}

    static Problem of(Refusal refusal, int status, Locale locale) {
        return new Problem(
                "about:blank",
                HttpStatus.valueOf(status).getReasonPhrase(),
                status,
                refusal.code(),
                refusal.detail().in(locale),
                refusal.orderStatus(),
                refusal.faults().stream()
                        .map(fault ->
                                new FieldError(fault.field(), fault.message().in(locale), fault.limit()))
                        .toList());
    }
}
