package dev.baton.errand;

import com.fasterxml.jackson.annotation.JsonIgnore;
import io.swagger.v3.oas.annotations.media.Schema;
import java.time.Instant;

/** A customer's request to cancel an errand on which someone has begun to spend. An errand has at most one. */
public record CancelRequest(@JsonIgnore String no, Status status, Instant askedAt) {

    public static final String PROCESS = "cancel";

    /** A request lapses if the order is picked up or fails before anyone has answered. */
    @Schema(name = "CancelRequestStatus")
    public enum Status {
        OPEN,
        GRANTED,
        DECLINED,
        LAPSED
    }
}
