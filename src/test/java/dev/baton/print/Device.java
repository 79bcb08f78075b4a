package dev.baton.print;

import static dev.baton.sample.client.Client.json;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.baton.sample.client.Reply;
import dev.baton.sample.client.Shop;
import dev.baton.sample.client.StandInPrinter;
import dev.baton.support.CloudPrinter;
import dev.baton.support.StandInFeie;
import dev.baton.support.StandInXpyun;
import dev.baton.support.StandInYilianyun;
import dev.baton.support.TestBaton;
import java.util.ArrayList;
import java.util.List;

/** One printer of any of the five drivers, as the shared tests see it. */
interface Device extends AutoCloseable {
    ObjectNode settings();

    /** What has come out. */
    List<String> sheets();

    /** From now on tickets come out, and nothing says so. */
    void loseProof();

    void setDown(boolean down);

    /** Lets the printer's app, or the cloud's clock, do what it would do by now. */
    void work();

    @Override
    default void close() {}

    static Device of(String driver, TestBaton baton, Shop shop) {
        return switch (driver) {
            case "PULL" -> new App(shop);
            case "ESCPOS" -> new Network(new StandInPrinter());
            case "FEIE" -> new Cloud(StandInFeie.CLOUD.newDevice(), baton, shop);
            case "YILIANYUN" -> new Cloud(StandInYilianyun.CLOUD.newDevice(), baton, shop);
            default -> new Cloud(StandInXpyun.CLOUD.newDevice(), baton, shop);
        };
    }

    final class App implements Device {
        private final List<String> sheets = new ArrayList<>();
        private final Shop shop;
        private boolean confirms = true;
        private boolean down;

        App(Shop shop) {
            this.shop = shop;
        }

        @Override
        public ObjectNode settings() {
            return json("driver", "PULL");
        }

        @Override
        public List<String> sheets() {
            return sheets;
        }

        @Override
        public void loseProof() {
            confirms = false;
        }

        @Override
        public void setDown(boolean isDown) {
            down = isDown;
        }

        @Override
        public void work() {
            Reply pulled = down ? null : shop.pull("p");
            if (pulled != null && pulled.status() == 200) {
                sheets.add(pulled.text("text"));
                shop.report(pulled.text("taskId"), confirms ? "CONFIRM" : "UNKNOWN")
                        .ok();
            }
        }
    }

    record Network(StandInPrinter printer) implements Device {
        @Override
        public ObjectNode settings() {
            return printer.settings();
        }

        @Override
        public List<String> sheets() {
            return printer.sheets();
        }

        @Override
        public void loseProof() {
            printer.be(StandInPrinter.Behaviour.LOSES_THE_REPLY);
        }

        @Override
        public void setDown(boolean down) {
            printer.be(down ? StandInPrinter.Behaviour.OUT_OF_PAPER : StandInPrinter.Behaviour.WELL);
        }

        @Override
        public void work() {
            assertThat(printer.unknownCommands()).isEmpty();
        }

        @Override
        public void close() {
            printer.close();
        }
    }

    record Cloud(CloudPrinter printer, TestBaton baton, Shop shop) implements Device {
        public Cloud {
            printer.printed = true;
        }

        @Override
        public ObjectNode settings() {
            return printer.settings();
        }

        @Override
        public List<String> sheets() {
            return printer.jobs.stream().map(job -> job.form().get("content")).toList();
        }

        @Override
        public void loseProof() {
            printer.losesTheReply = true;
            printer.printed = false;
        }

        @Override
        public void setDown(boolean down) {
            printer.state = down ? CloudPrinter.State.NO_PAPER : CloudPrinter.State.ONLINE;
        }

        @Override
        public void work() {
            baton.sql
                    .sql(
                            "update outbox set due_at = '2000-01-01' where state = 'PENDING' and subject in (select id from print_task where merchant_id = ?)")
                    .param(shop.id())
                    .update();
        }
    }
}
