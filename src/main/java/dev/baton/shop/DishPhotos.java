package dev.baton.shop;

import dev.baton.core.Id;
import dev.baton.order.photo.PhotoEncoder;
import dev.baton.order.photo.Photos;
import dev.baton.platform.database.Jdbc;
import dev.baton.platform.idempotency.RequestKey;
import dev.baton.platform.idempotency.RequestKeys;
import dev.baton.platform.support.Secrets;
import java.util.UUID;
import org.springframework.core.io.InputStreamSource;
import org.springframework.stereotype.Repository;

/** A dish's photo is uploaded first, and the dish then names it. */
@Repository
public class DishPhotos {

    /** In pixels. A menu shows dozens of them, over a poor connection. */
    private static final int LONGEST_SIDE = 480;

    private static final int MOST_UNUSED = 20;

    private final Jdbc jdbc;
    private final RequestKeys keys;
    private final PhotoEncoder encoder;
    private final Dishes dishes;

    DishPhotos(Jdbc jdbc, RequestKeys keys, PhotoEncoder encoder, Dishes dishes) {
        this.jdbc = jdbc;
        this.keys = keys;
        this.encoder = encoder;
        this.dishes = dishes;
    }

    /** Only a shop's newest unused photos are kept, so that nobody can fill the database with them. */
    public Photos.AddedPhoto add(RequestKey key, Id merchantId, InputStreamSource file) {
        byte[] jpeg = encoder.encode(file, LONGEST_SIDE).jpeg();
        String id = UUID.randomUUID().toString();
        return keys.once(
                key,
                Secrets.sha256(jpeg),
                id,
                () -> {
                    dishes.lockMenu(merchantId);
                    jdbc.sql("""
                            delete from dish_photo where id in (select id from dish_photo
                                where merchant_id = ? and not exists (select from dish where photo_id = id) order by position desc offset ?)""", merchantId, MOST_UNUSED - 1).queue();
                    jdbc.sql("insert into dish_photo values (?, ?, ?)", id, merchantId, jpeg)
                            .queue();
                    return new Photos.AddedPhoto(id, false);
                },
                earlier -> new Photos.AddedPhoto(earlier, true));
    }

    public byte[] jpegOf(Id photoId) {
        return jdbc.sql("select jpeg from dish_photo where id = ?", photoId)
                .optional(byte[].class)
                .orElseThrow(Photos::notFound);
    }
}
