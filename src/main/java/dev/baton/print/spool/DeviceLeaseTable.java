package dev.baton.print.spool;

import dev.baton.platform.database.Jdbc;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import org.springframework.stereotype.Repository;

/** Lets one node at a time talk to a device. If that node dies, its lease runs out. */
@Repository
record DeviceLeaseTable(Jdbc jdbc, Clock clock) {

    boolean take(String device, Duration lease) {
        Instant now = clock.instant();
        return jdbc.sql(
                                "insert into device_lease values (?, ?) on conflict (device) do update set until = excluded.until where device_lease.until <= ?")
                        .params(device, now.plus(lease), now)
                        .update()
                == 1;
    }

    void endAfter(String device, Duration rest) {
        jdbc.sql(
                        "update device_lease set until = ? where device = ?",
                        clock.instant().plus(rest),
                        device)
                .update();
    }
}
