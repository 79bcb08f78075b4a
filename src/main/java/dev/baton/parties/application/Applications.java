package dev.baton.parties.application;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.baton.core.Caller;
import dev.baton.core.Code;
import dev.baton.core.Id;
import dev.baton.core.Phone;
import dev.baton.core.Role;
import dev.baton.parties.access.Tokens;
import dev.baton.parties.campus.Campuses;
import dev.baton.parties.courier.Courier;
import dev.baton.parties.courier.CourierChange;
import dev.baton.parties.customer.Customers;
import dev.baton.platform.engine.correlation.Processes;
import dev.baton.platform.idempotency.RequestKey;
import dev.baton.platform.idempotency.RequestKeys;
import dev.baton.platform.support.Fields;
import dev.baton.platform.support.SerialNumbers;
import io.swagger.v3.oas.annotations.media.Schema;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;

/** Takes an application and starts its process. */
@Service
public class Applications {
    static final String PROCESS = "application";
    private static final int MOST_IN_A_MONTH = 3;

    @Schema(example = """
    {"kind": "RIDER", "campusId": "sample", "name": "申请人", "phone": "13800009100"}""")
    public record NewApplication(
            @NotNull Courier.Kind kind,
            @Schema(description = "For a rider") @Nullable Id campusId,
            @NotNull @Size(min = 1, max = 64) String name,
            @NotNull Phone phone,

            @Schema(description = "From POST /applications/photos") @Nullable @Size(max = ApplicationPhotos.MOST) List<@NotNull Id> photoIds) {}

    public record FiledApplication(@JsonUnwrapped Application application, boolean duplicate) {}

    /** Published when the applicant has become this courier. */
    public record Approved(Caller applicant, Id courierId) {}

    private final ApplicationTable table;
    private final ApplicationPhotos photos;
    private final RequestKeys keys;
    private final Campuses campuses;
    private final Customers customers;
    private final Processes processes;
    private final Tokens tokens;
    private final Clock clock;
    private final SerialNumbers numbers;

    Applications(
            ApplicationTable table,
            ApplicationPhotos photos,
            RequestKeys keys,
            Campuses campuses,
            Customers customers,
            Processes processes,
            Tokens tokens,
            Clock clock,
            SerialNumbers numbers) {
        this.table = table;
        this.photos = photos;
        this.keys = keys;
        this.campuses = campuses;
        this.customers = customers;
        this.processes = processes;
        this.tokens = tokens;
        this.clock = clock;
        this.numbers = numbers;
    }

    public FiledApplication file(RequestKey key, NewApplication request) {
        String no = numbers.next('A');
        return keys.once(
                key,
                request,
                no,
                () -> new FiledApplication(open(no, key.caller(), request), false),
                earlier -> new FiledApplication(table.get(earlier), true));
    }

    private Application open(String no, Caller applicant, NewApplication request) {
        table.lock(applicant);
        requireMayApply(applicant);
        Id campusId = request.kind() == Courier.Kind.RIDER
                ? campuses.named(Fields.required("campusId", request.campusId()))
                        .id()
                : null;
        var application = new Application(
                no,
                applicant,
                request.kind(),
                campusId,
                request.name(),
                CourierChange.asACouriers(request.phone()),
                Stream.ofNullable(request.photoIds())
                        .flatMap(List::stream)
                        .map(Id::value)
                        .distinct()
                        .toList(),
                Application.Status.OPEN,
                null,
                null,
                clock.instant());
        table.insert(application);
        photos.attach(application);
        processes.start(PROCESS, no, Map.of());
        return application;
    }

    private void requireMayApply(Caller applicant) {
        if (applicant.role() == Role.CUSTOMER
                && customers.get(applicant.subject()).blocked()) {
            throw Code.CUSTOMER_BLOCKED.because(
                    "账号已被暂停，不能申请，请联系客服", "A blocked account cannot apply; please contact support");
        }
        List<Application> earlier = table.of(applicant);
        if (earlier.stream().anyMatch(each -> each.status() != Application.Status.REJECTED)) {
            throw Code.OUT_OF_ORDER.because("您已有一份申请在审核中或已通过", "You have an application that is open or approved");
        }
        Instant aMonthAgo = clock.instant().minus(Duration.ofDays(30));
        if (earlier.stream().filter(each -> each.createdAt().isAfter(aMonthAgo)).count() >= MOST_IN_A_MONTH) {
            throw Code.OUT_OF_ORDER.because("30 天内最多申请 %s 次", "At most %s applications in 30 days", MOST_IN_A_MONTH);
        }
    }

    /** Only until the courier's sessions are first ended. Otherwise whoever has a lost phone could sign in again. */
    public Tokens.Session signInAsCourier(Caller applicant, Id no) {
        Id courierId = table.getFor(applicant, no).courierId();
        if (courierId == null) {
            throw Code.OUT_OF_ORDER.because("申请尚未通过", "This application is not approved");
        }
        if (tokens.revocationsOf(Caller.courier(courierId), null) > 0) {
            throw Code.FORBIDDEN.because(
                    "请用微信登录，或请管理员发一个登录链接", "Sign in with WeChat, or ask an admin for a sign-in link");
        }
        return tokens.openSessionThroughCaller(Caller.courier(courierId));
    }
}
