package dev.baton;

import dev.baton.platform.engine.diagram.DiagramFolder;
import dev.baton.platform.support.OutOfMemoryExit;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.time.Clock;
import java.time.ZoneOffset;
import java.util.List;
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
        // Java 17 would print Chinese as question marks in some locales.
        DiagramFolder.checkIfAsked(List.of(args), new PrintStream(System.out, true, StandardCharsets.UTF_8))
                .ifPresent(System::exit);
        // The engine stores times without a zone; a node in another zone would shift every deadline.
        TimeZone.setDefault(TimeZone.getTimeZone(ZoneOffset.UTC));
        // Each socket holds several buffers of this size, which is 8 KB by default. Tomcat has no other setting for it.
        System.setProperty("org.apache.tomcat.websocket.DEFAULT_BUFFER_SIZE", "2048");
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
