package dev.baton;

import dev.baton.platform.support.OutOfMemoryExit;
import java.time.Clock;
import java.time.ZoneOffset;
import java.util.TimeZone;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.boot.context.properties.ConfigurationPropertiesScan;
import org.springframework.context.annotation.Bean;
import org.springframework.scheduling.annotation.EnableScheduling;

@SpringBootApplication
@ConfigurationPropertiesScan
@EnableScheduling
public class Baton {

    public static void main(String[] args) {
        // The engine stores times without a zone; a node in another zone would shift every deadline.
        TimeZone.setDefault(TimeZone.getTimeZone(ZoneOffset.UTC));
        var application = new SpringApplication(Baton.class);
        application.addInitializers(context -> OutOfMemoryExit.install());
        application.run(args);
    }

    @Bean
    Clock clock() {
        // Milliseconds, as the engine counts.
        return Clock.tickMillis(ZoneOffset.UTC);
    }
}
