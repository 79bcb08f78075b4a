package dev.baton.desk.golive;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.baton.core.TypedInput;
import dev.baton.sample.client.Operator;
import dev.baton.sample.client.StandInPrinter;
import dev.baton.sample.client.UnexpectedAnswer;
import dev.baton.support.Bank;
import dev.baton.support.JarBaton;
import dev.baton.support.Scratch;
import dev.baton.support.StandInMiniProgram;
import dev.baton.support.StandInWechatPay;
import dev.baton.support.TestBaton;
import java.io.IOException;
import java.io.PrintStream;
import java.util.Scanner;
import java.util.stream.Stream;
import org.slf4j.LoggerFactory;

/**
 * An empty Baton with stand-ins for WeChat, a cashier and a printer, for a person to set up and work on. It plays the
 * apps when asked. Nothing is kept.
 */
public final class Rehearsal implements AutoCloseable {
    final JarBaton baton;
    final StandInPrinter printer = new StandInPrinter();
    private final Bank bank;

    Rehearsal() throws IOException {
        StandInMiniProgram.CLOUD.followers.put("first-follower", "union-first");
        String[] wechat = Stream.of(
                        StandInWechatPay.CLOUD.settings(),
                        StandInMiniProgram.CLOUD
                                .settings()
                                .map(setting -> setting.replace("followers-cron=-", "followers-cron=*/5 * * * * *")),
                        Stream.of("baton.wechat.licence-checked=true"))
                .flatMap(some -> some)
                .toArray(String[]::new);
        baton = JarBaton.copiedTo(Scratch.folder("rehearsal"), JarBaton.secrets(wechat))
                .ready();
        Operator operator = baton.operator();
        bank = new Bank(operator.admin(), operator.cashier()::report);
    }

    public static void main(String[] arguments) throws IOException {
        // Java 17 would print Chinese as question marks in some locales.
        System.setOut(new PrintStream(System.out, true, UTF_8));
        // The stand-ins' threads would keep the JVM alive, so it exits at either end.
        Thread.currentThread().setUncaughtExceptionHandler((thread, failure) -> {
            LoggerFactory.getLogger(Rehearsal.class).error("The rehearsal failed", failure);
            System.exit(1);
        });
        try (var rehearsal = new Rehearsal();
                var typed = new Scanner(System.in, UTF_8)) {
            System.out.printf(
                    """
                    调度台 Desk      %s/camunda/app/cockpit/
                    账号 Account     admin
                    密码 Password    %s
                    打印机 Printer   127.0.0.1, 端口 port %s
                    """,
                    rehearsal.baton.address,
                    TestBaton.ADMIN_PASSWORD,
                    rehearsal.printer.settings().path("port"));
            do {
                System.out.println("""

                        1  一位学生用微信下单，骑手送达并提现   A student pays with WeChat, and a rider delivers and withdraws
                        2  糟糕的一天：200 件待处理             A bad day: 200 matters
                        3  看打印机打出了什么                   Show the printer's paper
                        0  结束                                 End""");
            } while (typed.hasNextLine() && rehearsal.play(TypedInput.fold(typed.nextLine())));
        }
        System.exit(0);
    }

    private boolean play(String choice) {
        try {
            switch (choice) {
                case "1" -> System.out.println("完成 Done: " + new TrialOrder(baton).run());
                case "2" -> {
                    new BadDay(baton.operator()).run();
                    System.out.println("完成 Done");
                }
                case "3" -> printer.sheets().forEach(System.out::println);
                default -> {}
            }
        } catch (UnexpectedAnswer refused) {
            System.out.println(refused.getMessage());
        }
        return !choice.equals("0");
    }

    @Override
    public void close() {
        bank.close();
        baton.close();
        printer.close();
    }
}
