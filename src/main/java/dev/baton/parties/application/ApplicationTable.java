package dev.baton.parties.application;

import dev.baton.core.Caller;
import dev.baton.core.Code;
import dev.baton.core.Id;
import dev.baton.core.Phone;
import dev.baton.core.Refusal;
import dev.baton.core.Role;
import dev.baton.core.TypedInput;
import dev.baton.parties.courier.Courier;
import dev.baton.platform.database.Jdbc;
import dev.baton.platform.database.Rows;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Repository;

@Repository
public class ApplicationTable {
    private static final String SELECT =
            "select *, array(select id from application_photo photo where photo.applicant = application.applicant and photo.application_no = application.application_no order by at) as photo_ids from application ";

    private final Jdbc jdbc;

    ApplicationTable(Jdbc jdbc) {
        this.jdbc = jdbc;
    }

    public Application get(String no) {
        return jdbc.sql(SELECT + "where application_no = ?", no)
                .optional(ApplicationTable::read)
                .orElseThrow(ApplicationTable::notFound);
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
        return jdbc.sql(SELECT + "where applicant = ? order by created_at desc limit 20", applicant)
                .list(ApplicationTable::read);
    }

    /** One lock for all of a person's applications and photos. */
    void lock(Caller applicant) {
        jdbc.lock("applicant " + applicant.value());
    }

    void insert(Application open) {
        jdbc.sql(
                        "insert into application (application_no, applicant, kind, campus_id, name, phone, status, created_at) values (?, ?, ?, ?, ?, ?, ?, ?)")
                .params(
                        open.applicationNo(),
                        open.applicant(),
                        open.kind(),
                        open.campusId(),
                        open.name(),
                        open.phone(),
                        open.status(),
                        open.createdAt())
                .update();
    }

    void close(String no, Application.Status status, @Nullable String reason, @Nullable Id courierId) {
        jdbc.sql("update application set (status, reason, courier_id) = (?, ?, ?) where application_no = ?")
                .params(status, reason, courierId, no)
                .update();
    }

    private static Refusal notFound() {
        return Code.NOT_FOUND.because("没有这份申请", "There is no such application");
    }

    private static Application read(ResultSet row, int n) throws SQLException {
        return new Application(
                row.getString("application_no"),
                Caller.parse(row.getString("applicant")),
                Courier.Kind.valueOf(row.getString("kind")),
                Rows.orNull(row, "campus_id", Id::new),
                row.getString("name"),
                Rows.orNull(row, "phone", Phone::new),
                Rows.strings(row, "photo_ids"),
                Application.Status.valueOf(row.getString("status")),
                row.getString("reason"),
                Rows.orNull(row, "courier_id", Id::new),
                Rows.instant(row, "created_at"));
    }
}
