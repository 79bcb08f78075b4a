package dev.baton.print;

import static org.assertj.core.api.Assertions.assertThat;

import dev.baton.drill.Patience;
import dev.baton.drill.Shop;
import dev.baton.drill.StandInPrinter;
import dev.baton.support.JarBaton;
import dev.baton.support.Scratch;
import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;

class PrintCrashIT {

    @Test
    void batonDiesBetweenSendingAndRecording() throws IOException {
        Path directory = Scratch.folder("print");
        String[] settings = JarBaton.secrets("baton.print.confirm-within=2s", "baton.deadlines.grace=0s");
        try (var printer = new StandInPrinter()) {
            String taskId;
            try (var baton = new JarBaton(directory, settings).ready()) {
                var registered = new CompletableFuture<Void>();
                printer.beforeProof(() -> {
                    registered.join();
                    baton.kill();
                });
                taskId = Shop.open(baton.operator(), "m")
                        .install("p", printer.settings())
                        .register("O", "p")
                        .ok()
                        .text("taskId");
                registered.complete(null);
                assertThat(baton.exitCode()).isNotZero();
            }
            printer.beforeProof(() -> {});

            try (var baton = new JarBaton(directory, settings).ready()) {
                Shop shop = Shop.open(baton.operator(), "m");
                assertThat(Patience.until("UNKNOWN", () -> shop.task(taskId).text("status")))
                        .isEqualTo("UNKNOWN");
                assertThat(shop.waitingForAPerson(taskId)).hasSize(1);

                String next = shop.register("NEXT", "p").ok().text("taskId");
                assertThat(Patience.until("CONFIRMED", () -> shop.task(next).text("status")))
                        .isEqualTo("CONFIRMED");
                assertThat(printer.sheets())
                        .filteredOn(sheet -> sheet.contains("[QR O]"))
                        .hasSize(1);
            }
        }
    }
}
