package dev.baton.parties.application;

import dev.baton.core.Id;
import dev.baton.core.Refusal;
import dev.baton.order.photo.PhotoEncoder;
import dev.baton.order.photo.Photos;
import dev.baton.platform.database.Jdbc;
import dev.baton.platform.idempotency.RequestKey;
import dev.baton.platform.idempotency.RequestKeys;
import dev.baton.platform.support.Secrets;
import java.time.Clock;
import java.util.UUID;
import org.springframework.core.io.InputStreamSource;
import org.springframework.stereotype.Repository;

/** Pictures of a student card or a licence. They are uploaded first, and an application then names them. */
@Repository
public class ApplicationPhotos {
    static final int MOST = 3;

    /** More than one application names, since people replace a photo before they apply. */
    private static final int MOST_UNUSED = 10;

    private final Jdbc jdbc;
    private final RequestKeys keys;
    private final PhotoEncoder encoder;
    private final ApplicationTable table;
    private final Clock clock;

    ApplicationPhotos(Jdbc jdbc, RequestKeys keys, PhotoEncoder encoder, ApplicationTable table, Clock clock) {
        this.jdbc = jdbc;
        this.keys = keys;
        this.encoder = encoder;
        this.table = table;
        this.clock = clock;
    }

    /** Only a person's newest unused photos are kept, so that nobody can fill the database with them. */
    public Photos.AddedPhoto add(RequestKey key, InputStreamSource file) {
        byte[] jpeg = encoder.encode(file).jpeg();
        String id = UUID.randomUUID().toString();
        return keys.once(
                key,
                Secrets.sha256(jpeg),
                id,
                () -> {
                    table.lock(key.caller());
                    jdbc.sql(
                                    "delete from application_photo where id in (select id from application_photo where applicant = ? and application_no is null order by at desc offset ?)",
                                    key.caller(),
                                    MOST_UNUSED - 1)
                            .update();
                    jdbc.sql("insert into application_photo (id, applicant, jpeg, at) values (?, ?, ?, ?)")
                            .params(id, key.caller(), jpeg, clock.instant())
                            .update();
                    return new Photos.AddedPhoto(id, false);
                },
                earlier -> new Photos.AddedPhoto(earlier, true));
    }

    void attach(Application application) {
        int attached = jdbc.sql(
                        "update application_photo set application_no = ? where applicant = ? and application_no is null and id = any (?)")
                .params(application.applicationNo(), application.applicant(), application.photoIds())
                .update();
        if (attached < application.photoIds().size()) {
            throw Refusal.invalid("photoIds", "中有不存在的照片，请重新上传", "names a photo that is not there; upload it again");
        }
    }

    public byte[] jpegOf(Application application, Id photoId) {
        return jdbc.sql(
                        "select jpeg from application_photo where application_no = ? and id = lower(?)",
                        application.applicationNo(),
                        photoId)
                .optional(byte[].class)
                .orElseThrow(Photos::notFound);
    }
}
