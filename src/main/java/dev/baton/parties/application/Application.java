package dev.baton.parties.application;

import com.fasterxml.jackson.annotation.JsonIgnore;
import dev.baton.core.Caller;
import dev.baton.core.Id;
import dev.baton.core.Phone;
import dev.baton.parties.courier.Courier;
import io.swagger.v3.oas.annotations.media.Schema;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Someone's request to become a courier. Its name and phone are erased some time after the decision. */
public record Application(
        String applicationNo,
        @JsonIgnore Caller applicant,
        Courier.Kind kind,
        @Nullable Id campusId,
        @Nullable String name,
        @Nullable Phone phone,
        List<String> photoIds,
        Status status,

        @Schema(description = "Why it was rejected") @Nullable String reason,

        @Nullable Id courierId,
        Instant createdAt) {

    @Schema(name = "ApplicationStatus")
    public enum Status {
        OPEN,
        APPROVED,
        REJECTED
    }
}
