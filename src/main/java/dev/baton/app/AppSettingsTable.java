package dev.baton.app;

import dev.baton.platform.database.Jdbc;
import dev.baton.platform.database.Transactions;
import dev.baton.platform.stafflog.StaffLog;
import dev.baton.platform.support.Json;
import java.net.URI;
import java.util.Optional;
import org.springframework.stereotype.Repository;
import org.springframework.web.servlet.support.ServletUriComponentsBuilder;

@Repository
public class AppSettingsTable {
    private final Jdbc jdbc;
    private final Transactions transactions;
    private final StaffLog log;

    AppSettingsTable(Jdbc jdbc, Transactions transactions, StaffLog log) {
        this.jdbc = jdbc;
        this.transactions = transactions;
        this.log = log;
    }

    public AppSettings get() {
        return jdbc.sql("select settings from app_settings")
                .optional((row, n) -> Json.read(row.getString("settings"), AppSettings.class))
                .orElse(AppSettings.DEFAULTS);
    }

    public AppSettings put(AppSettings.AppSettingsChange change) {
        return transactions.run(() -> {
            jdbc.lock("app settings");
            AppSettings old = get();
            AppSettings settings = change.onto(old);
            log.recordPut("/app-settings", Optional.of(old), settings);
            jdbc.sql(
                            "insert into app_settings (settings) values (?::jsonb) on conflict (only_row) do update set settings = excluded.settings",
                            Json.writeLarge(settings))
                    .update();
            return settings;
        });
    }

    /**
     * The address of a page of the web app. It uses this request's host until the operator has set a public address.
     */
    public String addressOf(String page) {
        URI url = get().url();
        return (url == null
                        ? ServletUriComponentsBuilder.fromCurrentContextPath().toUriString()
                        : url.toString()) + "/app/#/" + page;
    }
}
