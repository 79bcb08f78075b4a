package dev.baton.order.rating;

import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.baton.core.Bilingual;
import dev.baton.core.Caller;
import dev.baton.core.Code;
import dev.baton.core.OrderNo;
import dev.baton.core.Refusal;
import dev.baton.core.Role;
import dev.baton.notification.feed.Feed;
import dev.baton.notification.feed.Notice;
import dev.baton.order.EventLog;
import dev.baton.order.Order;
import dev.baton.order.OrderMessage;
import dev.baton.order.OrderStatus;
import dev.baton.order.Step;
import dev.baton.order.command.Command;
import dev.baton.order.command.OrderCommands;
import dev.baton.platform.database.Jdbc;
import dev.baton.platform.database.RecordMapper;
import dev.baton.platform.idempotency.RequestKey;
import dev.baton.platform.support.Fields;
import dev.baton.platform.support.Page;
import dev.baton.platform.support.Paging;
import io.swagger.v3.oas.annotations.media.Schema;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import java.sql.Types;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Repository;

/** A rating's note is in its event, and so is shown and erased like any other typed text. */
@Repository
public class Ratings {
    @Schema(example = """
    {"stars": 5, "note": "很快"}""")
    public record NewRating(
            @NotNull @Min(1) @Max(5) Integer stars,
            @Nullable @Size(max = MAX_TEXT) String note) implements OrderMessage {
        @Override
        public String name() {
            return "RATE";
        }
    }

    public record Rating(int stars) {}

    public record GivenRating(@JsonUnwrapped Rating rating, boolean duplicate) {}

    /** Without its note, which is for the staff. */
    public record ReceivedRating(@JsonIgnore long position, OrderNo orderNo, Instant orderedAt, int stars) {}

    /** {@code stars} is null until there is a rating. */
    public record AverageRating(@Nullable Double stars, int count) {}

    private final Jdbc jdbc;
    private final OrderCommands commands;
    private final EventLog events;
    private final Feed feed;

    Ratings(Jdbc jdbc, OrderCommands commands, EventLog events, Feed feed) {
        this.jdbc = jdbc;
        this.commands = commands;
        this.events = events;
        this.feed = feed;
    }

    public GivenRating give(RequestKey key, OrderNo no, NewRating request) {
        var rating = new Rating(request.stars());
        return commands.run(
                new Command<>(key, no, request, no.value()),
                step -> {
                    record(step);
                    return new GivenRating(rating, false);
                },
                (step, earlier) -> new GivenRating(rating, true));
    }

    private void record(Step<NewRating> step) {
        Order order = step.order();
        if (order.status() != OrderStatus.COMPLETED) {
            throw Code.OUT_OF_ORDER.because("订单完成后才能评价", "An order can be rated once it is completed");
        }
        if (of(order.no()).isPresent()) {
            throw Code.OUT_OF_ORDER.because("您已评价过该订单", "You have rated this order already");
        }
        jdbc.sql("insert into rating values (?, ?, ?, ?)")
                .params(order.no(), step.message().stars(), order.assignee())
                .nullableParam(Types.VARCHAR, order.merchantId())
                .queue();
        events.note(step, "rated");
        Bilingual news = new Bilingual("获得 %s 星评价", "is rated %s of 5 stars")
                .with(step.message().stars());
        feed.send(order.parties()
                .filter(party -> !order.isPlacedBy(party))
                .map(party -> Notice.about(order, party, "rated", news))
                .toList());
    }

    public Optional<Rating> of(OrderNo no) {
        return jdbc.sql("select stars from rating where order_no = ?", no).optional(Rating.class);
    }

    /** A courier's or a merchant's, the newest order first. */
    public Page<ReceivedRating> receivedBy(Caller rated, Paging paging) {
        return jdbc.sql(
                        "select * from rating join orders using (order_no) where orders." + rated.role()
                                + "_id = ? and position < ? order by position desc",
                        rated.subject(),
                        paging.beforeNumber())
                .page(
                        paging,
                        new RecordMapper<>(ReceivedRating.class, "created_at as orderedAt"),
                        ReceivedRating::position);
    }

    public AverageRating averageOf(Caller rated) {
        if (rated.role() != Role.COURIER && rated.role() != Role.MERCHANT) {
            throw Refusal.invalid("role", Fields.oneOf(List.of("COURIER", "MERCHANT")));
        }
        return jdbc.sql(averageFor(rated.role(), "?"), rated.subject()).single(AverageRating.class);
    }

    /** A query for the average of whoever has this id, which other queries can join. */
    public static String averageFor(Role role, String id) {
        return "select round(avg(stars), 1)::float8 as stars, count(*) as count from rating where %s_id = %s"
                .formatted(role, id);
    }
}
