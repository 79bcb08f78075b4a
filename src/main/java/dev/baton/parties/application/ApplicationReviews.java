package dev.baton.parties.application;

import static java.util.Objects.requireNonNull;

import dev.baton.core.Bilingual;
import dev.baton.core.Code;
import dev.baton.core.Id;
import dev.baton.notification.feed.Feed;
import dev.baton.notification.feed.Notice;
import dev.baton.parties.courier.Courier;
import dev.baton.parties.courier.CourierChange;
import dev.baton.parties.courier.Couriers;
import dev.baton.platform.engine.correlation.ProcessOwner;
import java.util.Map;
import java.util.Optional;
import org.springframework.context.ApplicationEventPublisher;
import org.springframework.stereotype.Service;

/** The owner of {@code application.bpmn}, and its service tasks. The business key is the application's number. */
@Service
public class ApplicationReviews implements ProcessOwner {
    private final ApplicationTable table;
    private final Couriers couriers;
    private final Feed feed;
    private final ApplicationEventPublisher listeners;

    ApplicationReviews(ApplicationTable table, Couriers couriers, Feed feed, ApplicationEventPublisher listeners) {
        this.table = table;
        this.couriers = couriers;
        this.feed = feed;
        this.listeners = listeners;
    }

    /** The new courier's id is the application's number. */
    public void approve(String no) {
        open(no).ifPresent(application -> {
            if (hasAKnownPhone(application)) {
                // If two couriers shared a phone number, neither could sign in with it.
                throw Code.OUT_OF_ORDER.because(
                        "名册中已有这个手机号，请驳回申请",
                        "A courier with this phone number is on the roster already. Reject the application");
            }
            Id id = couriers.put(
                            new Id(no),
                            new CourierChange(
                                    application.name(),
                                    application.phone(),
                                    application.kind(),
                                    application.campusId(),
                                    true,
                                    null,
                                    null,
                                    null,
                                    null,
                                    null))
                    .id();
            table.close(no, Application.Status.APPROVED, null, id);
            listeners.publishEvent(new Applications.Approved(application.applicant(), id));
            tell(
                    application,
                    "approved",
                    new Bilingual("您的申请已通过，现在可以接单了", "Your application is approved. You can take orders now"));
        });
    }

    public void reject(String no, String reason) {
        open(no).ifPresent(application -> {
            table.close(no, Application.Status.REJECTED, reason, null);
            tell(
                    application,
                    "rejected",
                    new Bilingual("您的申请未通过：%s", "Your application is not approved: %s").with(reason));
        });
    }

    private Optional<Application> open(String no) {
        return Optional.of(table.get(no)).filter(application -> application.status() == Application.Status.OPEN);
    }

    private boolean hasAKnownPhone(Application application) {
        return !couriers.withPhone(requireNonNull(application.phone())).isEmpty();
    }

    private void tell(Application application, String type, Bilingual text) {
        feed.send(new Notice(application.applicant(), "application." + type, null, text, false));
    }

    @Override
    public String process() {
        return Applications.PROCESS;
    }

    @Override
    public void lock(String no) {
        table.lock(table.get(no).applicant());
    }

    @Override
    public String openRows() {
        return "select application_no as business_key, null::text as order_no, created_at as since, status from application where status = 'OPEN'";
    }

    @Override
    public Restart prepareRestart(String no) {
        return Restart.showing(Map.of());
    }

    @Override
    public Bilingual describe(String no) {
        Application application = table.get(no);
        return new Bilingual("%s · %s %s%s", "%s · %s %s%s")
                .with(
                        application.kind() == Courier.Kind.RIDER
                                ? new Bilingual("骑手", "Rider")
                                : new Bilingual("司机", "Driver"),
                        requireNonNull(application.name()),
                        requireNonNull(application.phone()).value(),
                        hasAKnownPhone(application)
                                ? new Bilingual(" · 名册中已有这个手机号", " · The roster has this phone already")
                                : "");
    }
}
