package dev.baton.order.photo;

import com.fasterxml.jackson.annotation.JsonValue;
import dev.baton.core.Caller;
import dev.baton.core.Code;
import dev.baton.core.Id;
import dev.baton.core.OrderNo;
import dev.baton.core.Refusal;
import dev.baton.core.Role;
import dev.baton.core.TypedInput;
import dev.baton.order.Order;
import dev.baton.order.OrderMessage;
import dev.baton.order.OrderTable;
import dev.baton.order.command.Command;
import dev.baton.order.command.OrderCommands;
import dev.baton.platform.database.Jdbc;
import dev.baton.platform.idempotency.RequestKey;
import dev.baton.platform.support.Secrets;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import org.springframework.core.io.InputStreamSource;
import org.springframework.stereotype.Repository;

/** Stores an order's photos in PostgreSQL, so that nodes and backups need nothing else. */
@Repository
public class Photos {

    /** On one order. With a shared limit, a customer could leave no room for the rider's proof, and the reverse. */
    public static final int MAX_FOR_EACH_PERSON = 10;

    /** In pixels. It keeps placeholders out; whether a photo shows the delivery is for a person to say. */
    public static final int SHORTEST_SIDE_OF_A_PROOF = 24;

    public record Photo(String photoId, Role takenBy, Instant at) {}

    public record AddedPhoto(String photoId, boolean duplicate) {}

    private record AddPhoto(@JsonValue String sha256) implements OrderMessage {

        @Override
        public Object facts() {
            return Map.of();
        }
    }

    private static final String LISTED = "id as photo_id, split_part(taken_by, ':', 1) as taken_by, at";

    private final Jdbc jdbc;
    private final OrderTable orders;
    private final PhotoEncoder encoder;
    private final Clock clock;
    private final OrderCommands commands;

    Photos(Jdbc jdbc, OrderTable orders, PhotoEncoder encoder, Clock clock, OrderCommands commands) {
        this.jdbc = jdbc;
        this.orders = orders;
        this.encoder = encoder;
        this.clock = clock;
        this.commands = commands;
    }

    public static Refusal notFound() {
        return Code.NOT_FOUND.because("没有这张照片", "There is no such photo");
    }

    public AddedPhoto add(RequestKey key, OrderNo no, InputStreamSource file) {
        Caller caller = key.caller();
        // Checked before decoding, which is the costly part, and again under the lock.
        orders.getFor(caller, no);
        PhotoEncoder.Encoded picture = encoder.encode(file);
        String id = UUID.randomUUID().toString();
        return commands.run(
                new Command<>(key, no, new AddPhoto(Secrets.sha256(picture.jpeg())), id),
                step -> {
                    insert(id, step.order(), caller, picture);
                    return new AddedPhoto(id, false);
                },
                (step, earlier) -> new AddedPhoto(earlier, true));
    }

    private void insert(String id, Order order, Caller by, PhotoEncoder.Encoded picture) {
        int theirs = jdbc.sql("select count(*) from photo where order_no = ? and taken_by = ?", order.no(), by)
                .single(Integer.class);
        if (theirs >= MAX_FOR_EACH_PERSON) {
            throw Code.TOO_LARGE.because(
                    "每人最多为一个订单添加 %s 张照片", "You can add at most %s photos to an order", MAX_FOR_EACH_PERSON);
        }
        int inserted = jdbc.sql(
                        "insert into photo (id, order_no, taken_by, jpeg, shorter_side, at, after_pickup) select ?, order_no, ?, ?, ?, ?, status = 'PICKED' from orders where order_no = ? and not erased")
                .params(id, by, picture.jpeg(), picture.shorterSide(), clock.instant(), order.no())
                .update();
        if (inserted == 0) {
            throw Code.OUT_OF_ORDER.because(
                    "该订单的个人信息已清除，不能再添加照片", "This order's personal data has been erased, so no photo can be added");
        }
    }

    public byte[] jpegOf(Caller caller, OrderNo no, Id photoId) {
        return visibleTo(caller, no, "jpeg")
                .and("id = lower(?)", photoId)
                .then("")
                .optional(byte[].class)
                .orElseThrow(Photos::notFound);
    }

    /** Oldest first. */
    public List<Photo> of(OrderNo no) {
        return read(jdbc.where("select " + LISTED + " from photo").and("order_no = ?", no));
    }

    public List<Photo> shownTo(Caller caller, OrderNo no) {
        return read(visibleTo(caller, no, LISTED));
    }

    /** A photo can show a door or a label with a phone, so whoever may not see the recipient sees only their own. */
    private Jdbc.Filter visibleTo(Caller caller, OrderNo no, String columns) {
        Order order = orders.getFor(caller, no);
        return jdbc.where("select " + columns + " from photo")
                .and("order_no = ?", order.no())
                .and("taken_by = ?", order.showsPersonalDataTo(caller) ? null : caller);
    }

    private static List<Photo> read(Jdbc.Filter photos) {
        return photos.then("order by at").list(Photo.class);
    }

    /**
     * Whether the order's courier has added this photo since the pick-up, and it is large enough. Older photos have no
     * size on record.
     */
    public boolean provesDelivery(Order order, Id photoId) {
        return jdbc.exists(
                "select from photo where order_no = ? and id = lower(?) and taken_by = ? and after_pickup and coalesce(shorter_side >= ?, true)",
                order.no(),
                photoId,
                Caller.courier(order.assignee()),
                SHORTEST_SIDE_OF_A_PROOF);
    }

    /** The photo of this order that has this id, however the id was typed. */
    public Optional<Photo> find(OrderNo no, String photoId) {
        return of(no).stream()
                .filter(photo -> TypedInput.same(photo.photoId(), photoId))
                .findAny();
    }
}
