package dev.baton.parties.application;

import dev.baton.core.Caller;
import dev.baton.core.Code;
import dev.baton.core.Id;
import dev.baton.core.Refusal;
import dev.baton.core.Role;
import dev.baton.core.TypedInput;
import dev.baton.platform.database.Jdbc;
import dev.baton.platform.database.RecordMapper;
import dev.baton.platform.database.RecordTable;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Repository;

@Repository
public class ApplicationTable {
    private static final String PHOTO_IDS =
            "array(select id from application_photo photo where photo.applicant = application.applicant and photo.application_no = application.application_no order by at)  as photo_ids";

    private final Jdbc jdbc;
    private final RecordTable<Application> table;

    ApplicationTable(Jdbc jdbc) {
        this.jdbc = jdbc;
        this.table = jdbc.table("application", "application_no", new RecordMapper<>(Application.class), PHOTO_IDS);
    }

    public Application get(String no) {
        return table.find(no).orElseThrow(ApplicationTable::notFound);
    }

    /** Refuses with NOT_FOUND unless the caller is its applicant or an admin. */
    public Application getFor(Caller caller, Id no) {
        return Optional.of(get(TypedInput.fold(no.value())))
                .filter(application ->
                        caller.role() == Role.ADMIN || application.applicant().equals(caller))
                .orElseThrow(ApplicationTable::notFound);
    }

    /** Newest first. */
    public List<Application> of(Caller applicant) {
        return table.where("applicant = ? order by created_at desc limit 20", applicant)
                .list();
    }

    /** One lock for all of a person's applications and photos. */
    void lock(Caller applicant) {
        jdbc.lock("applicant " + applicant.value());
    }

    void insert(Application open) {
        table.insert(open);
    }

    void close(String no, Application.Status status, @Nullable String reason, @Nullable Id courierId) {
        table.set("(status, reason, courier_id) = (?, ?, ?) where application_no = ?", status, reason, courierId, no);
    }

    private static Refusal notFound() {
        return Code.NOT_FOUND.because("没有这份申请", "There is no such application");
    }
}
