package dev.baton.benchmark;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.awaitility.Awaitility.await;

import dev.baton.sample.client.Client;
import dev.baton.sample.client.Operator;
import dev.baton.support.Pictures;
import dev.baton.support.SlowPhone;
import java.io.IOException;
import java.io.OutputStream;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/**
 * A rider's messages beside each kind of slow or heavy caller. Like the other benchmark it prints, and judges nothing.
 */
class BusyDayBenchmark {
    private static final Duration TURN = Duration.ofSeconds(12);

    private interface Nuisance {
        void begin() throws IOException;
    }

    private final List<Socket> sockets = new CopyOnWriteArrayList<>();
    private final List<String> results = new ArrayList<>();
    private final List<Thread> threads = new ArrayList<>();
    private final AtomicBoolean going = new AtomicBoolean();
    private Site site;

    @Test
    void aRiderBesideSlowAndHeavyCallers() throws IOException {
        try (var postgres = Statements.countingServer();
                var busy = new Site(postgres, "busy").withPast(45_000)) {
            site = busy;
            Client admin = site.operator.admin();
            byte[] photo = Pictures.noise(1600, 1600);
            byte[] ordinary = Pictures.noise(2400, 1800);
            String order = "/orders/" + site.errand(1);
            String stored = "/api/v1" + order + "/photos/"
                    + site.customers
                            .get(1)
                            .upload(order + "/photos", photo)
                            .ok()
                            .text("photoId");
            List<String> albums = IntStream.range(0, 25)
                    .mapToObj(n -> "POST /api/v1/orders/" + site.errand(1 + n % 5) + "/photos")
                    .toList();
            String underpaid = site.paid(1, Site.CAMPUS);
            IntStream.range(0, 50).forEach(n -> site.operator.cashier().paid("NO-" + underpaid, "stray-" + n, 1));
            String month = "?from=" + LocalDate.now(ZoneOffset.UTC).minusDays(40);
            new Load(site::errand).warmUp(400);

            double quiet = beside("nothing", 0, () -> {});
            beside(
                    "200 slow readers of a photo",
                    quiet,
                    () -> times(200, n -> open(site.customers.get(1), "GET " + stored, "")));
            beside("203 uploads at 1 KB/s", quiet, () -> {
                times(203, n -> open(site.customers.get(1 + n % 5), albums.get(n % 25), SlowPhone.uploadOf(3_000_000)));
                trickle();
            });
            beside(
                    "30 Dispatch pages over 50 tasks, again and again",
                    quiet,
                    () -> times(30, n -> repeat(() -> admin.get("/desk/overview"))));
            beside("a slow download of an export", quiet, () -> open(admin, "GET /api/v1/exports/orders", ""));
            beside("24 reviews", quiet, () -> times(24, n -> open(admin, "GET /api/v1/review/errand" + month, "")));
            beside(
                    "250 photos at once",
                    quiet,
                    () -> times(250, n -> {
                        byte[] end = "\r\n--b--\r\n".getBytes(UTF_8);
                        OutputStream body = open(
                                        site.customers.get(1 + n % 5),
                                        albums.get(n % 25),
                                        SlowPhone.uploadOf(SlowPhone.FILE_PART.length() + ordinary.length + end.length))
                                .getOutputStream();
                        body.write(ordinary);
                        body.write(end);
                    }));
        }
        Files.write(Path.of("target", "busy-day.txt"), results);
    }

    private interface Numbered {
        void run(int n) throws IOException;
    }

    private static void times(int count, Numbered work) throws IOException {
        for (int n = 0; n < count; n++) {
            work.run(n);
        }
    }

    private Socket open(Client caller, String request, String headers) throws IOException {
        Socket socket = SlowPhone.request(
                site.baton.address, caller, request, headers, headers.isEmpty() ? "" : SlowPhone.FILE_PART);
        sockets.add(socket);
        return socket;
    }

    private void trickle() {
        repeat(() -> {
            for (Socket socket : List.copyOf(sockets)) {
                try {
                    socket.getOutputStream().write(new byte[1024]);
                } catch (IOException cutOff) {
                    sockets.remove(socket);
                }
            }
            LockSupport.parkNanos(1_000_000_000);
        });
    }

    private void repeat(Runnable work) {
        var thread = new Thread(() -> {
            while (going.get()) {
                work.run();
            }
        });
        threads.add(thread);
        thread.start();
    }

    /**
     * Returns the p99. The turn begins once the nuisance is under way, and the next waits until Baton has worked it
     * off.
     */
    private double beside(String what, double quiet, Nuisance nuisance) throws IOException {
        var timings = new Timings();
        going.set(true);
        nuisance.begin();
        for (long end = System.nanoTime() + TURN.toNanos(); System.nanoTime() < end; ) {
            String messages = "/errands/" + site.paid(0, Site.CAMPUS) + "/messages";
            Operator.RIDERS_MESSAGES.forEach(message -> timings.time(
                    () -> site.riders.get(0).post(messages, message).ok()));
        }
        going.set(false);
        await().atMost(Duration.ofMinutes(1)).until(() -> threads.stream().noneMatch(Thread::isAlive));
        for (Socket socket : sockets) {
            socket.close();
        }
        sockets.clear();
        site.operator.admin().get("/staff-actions/totals").ok();
        results.add("beside %s: %s%s"
                .formatted(what, timings, quiet == 0 ? "" : "; %.1f times".formatted(timings.percentile(99) / quiet)));
        System.out.println("RESULT " + results.get(results.size() - 1));
        return timings.percentile(99);
    }
}
