package dev.baton.desk;

import dev.baton.core.Caller;
import dev.baton.core.Code;
import dev.baton.platform.database.Jdbc;
import dev.baton.platform.database.Rows;
import dev.baton.platform.engine.console.StaffDirectory;
import dev.baton.platform.http.Routes;
import dev.baton.platform.support.SignedIn;
import io.swagger.v3.oas.annotations.media.Schema;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.time.Clock;
import java.time.Instant;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;
import org.springframework.web.servlet.HandlerInterceptor;
import org.springframework.web.servlet.config.annotation.InterceptorRegistry;
import org.springframework.web.servlet.config.annotation.WebMvcConfigurer;

/** Remembers which member of staff last changed each record, so that a colleague with a stale form can be told. */
@Component
public class RecordChanges implements HandlerInterceptor, WebMvcConfigurer {

    @Schema(name = "RecordChange")
    public record Change(String by, Instant at) {}

    private final Jdbc jdbc;
    private final Clock clock;
    private final StaffDirectory staff;

    RecordChanges(Jdbc jdbc, Clock clock, StaffDirectory staff) {
        this.jdbc = jdbc;
        this.clock = clock;
        this.staff = staff;
    }

    @Override
    public void addInterceptors(InterceptorRegistry registry) {
        registry.addInterceptor(this).addPathPatterns(Routes.PREFIX + "/**");
    }

    @Override
    public void afterCompletion(
            HttpServletRequest request, HttpServletResponse response, Object handler, @Nullable Exception failure) {
        Optional<Caller> colleague =
                SignedIn.caller().filter(caller -> caller.role().isStaff());
        if (request.getMethod().equals("PUT")
                && failure == null
                && response.getStatus() == HttpServletResponse.SC_OK
                && colleague.isPresent()) {
            jdbc.sql("""
            insert into record_change values (?, ?, ?)
            on conflict (path) do update set (changed_by, changed_at) = (excluded.changed_by, excluded.changed_at)""")
                    .params(
                            request.getServletPath().substring(Routes.PREFIX.length()),
                            staff.nameOf(colleague.get().subject()),
                            clock.instant())
                    .update();
        }
    }

    public Change lastTo(String path) {
        return jdbc.sql("select * from record_change where path = ?")
                .param(path)
                .query((row, n) -> new Change(row.getString("changed_by"), Rows.instant(row, "changed_at")))
                .optional()
                .orElseThrow(() -> Code.NOT_FOUND.because("没有这条记录的修改", "No change to this record is known"));
    }
}
