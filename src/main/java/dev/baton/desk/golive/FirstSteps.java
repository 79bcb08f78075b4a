package dev.baton.desk.golive;

import dev.baton.platform.database.Jdbc;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.boot.context.event.ApplicationReadyEvent;
import org.springframework.context.annotation.Profile;
import org.springframework.context.event.EventListener;
import org.springframework.core.env.Environment;
import org.springframework.stereotype.Component;

/** Tells whoever has started an empty Baton where to go next. */
@Component
@Profile("!sample")
record FirstSteps(Jdbc jdbc, Environment settings) {

    private static final Logger log = LoggerFactory.getLogger(FirstSteps.class);

    @EventListener(ApplicationReadyEvent.class)
    void sayWhereToSignIn() {
        if (!jdbc.exists("select from orders")) {
            log.info(
                    "请以 admin 登录并完成上线清单 / Sign in as admin, and work through the go-live list: http://localhost:{}/camunda/app/cockpit/default/#/desk/setup/go-live",
                    settings.getProperty("local.server.port"));
        }
    }
}
