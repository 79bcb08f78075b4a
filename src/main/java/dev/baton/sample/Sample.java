package dev.baton.sample;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.baton.core.Bilingual;
import dev.baton.core.Id;
import dev.baton.core.Role;
import dev.baton.errand.surcharge.SurchargeTables;
import dev.baton.money.cashier.CashierSecret;
import dev.baton.parties.access.Staff;
import dev.baton.parties.campus.Campuses;
import dev.baton.platform.database.DataFolder;
import dev.baton.platform.support.CannotStart;
import dev.baton.platform.support.Paging;
import dev.baton.platform.support.Secrets;
import dev.baton.sample.client.Operator;
import dev.baton.sample.client.UnexpectedAnswer;
import dev.baton.sample.drill.Drill;
import java.io.PrintStream;
import java.net.InetAddress;
import java.net.URI;
import org.springframework.boot.ApplicationArguments;
import org.springframework.boot.ApplicationRunner;
import org.springframework.context.annotation.Profile;
import org.springframework.core.env.Environment;
import org.springframework.stereotype.Component;
import org.springframework.web.util.UriComponentsBuilder;

/** Under the {@code sample} profile, runs the drill against this server and then prints where to sign in. */
@Component
@Profile("sample")
record Sample(
        Staff staff,
        Campuses campuses,
        CashierSecret cashierSecret,
        DataFolder folder,
        Environment settings,
        SurchargeTables surcharges)
        implements ApplicationRunner {

    private static final Id DRILL = new Id("drill");
    private static final Id DISPATCHER = new Id("dispatcher");
    private static final String DISPATCHER_PASSWORD_FILE = "dispatcher-password";

    @Override
    public void run(ApplicationArguments arguments) {
        refuseRealData();
        // The drill has an account of its own, since the admin's password may have been changed.

        staff.put(DRILL, new Staff.StaffChange("演练 Drill", drillPassword(), Role.ADMIN, true, null));
        staff.put(
                DISPATCHER,
                new Staff.StaffChange(
                        "调度员 Dispatcher",
                        folder.secret(DISPATCHER_PASSWORD_FILE, Secrets::newPassword),
                        Role.DISPATCHER,
                        null,
                        null));

        // Force UTF-8, because on Java 17 System.out may print Chinese as question marks.
        var out = new PrintStream(System.out, true, UTF_8);
        URI baton = ownAddress();
        drill(out);
        Object adminPassword = settings.containsProperty("baton.admin.password")
                ? "baton.admin.password"
                : folder.resolve(Staff.ADMIN_PASSWORD_FILE);
        out.printf("""

            Baton 正在运行，按 Ctrl-C 停止。/ Baton is serving; Ctrl-C stops it.

              示例 Sample   %1$s/
              Cockpit       %1$s/camunda/app/cockpit/
              Tasklist      %1$s/camunda/app/tasklist/
              Swagger UI    %1$s/swagger-ui/index.html

              账号 account  密码在此文件中 its password is in
              dispatcher    %2$s
              admin         %3$s
            %n""", baton, folder.resolve(DISPATCHER_PASSWORD_FILE), adminPassword);
    }

    /** The drill knows only Baton's own steps and prices. Whoever is trying out their own still wants the sample. */
    private void drill(PrintStream out) {
        try {
            Drill.run(operator(), out);
        } catch (UnexpectedAnswer difference) {
            if (settings.getProperty("baton.diagrams", "").isBlank()
                    && surcharges.inForce().get().isEmpty()) {
                throw difference;
            }
            out.printf(
                    "%n演练到此为止，因为它不了解您自己的步骤和加价。/ The drill ends here, since it does not know your own steps and surcharges:%n%s%n",
                    difference.getMessage());
        }
    }

    Operator operator() {
        return new Operator(ownAddress(), DRILL.value(), drillPassword(), cashierSecret.reveal());
    }

    /** It outlasts a restart, because a new one would sign out the phones whose links this account has made. */
    private String drillPassword() {
        return folder.secret("drill-password", Secrets::newPassword);
    }

    /**
     * Refuses to run on a database with real data, because the drill books fake payments and ledger entries cannot be
     * removed.
     */
    private void refuseRealData() {
        if (campuses.find(new Id(Drill.CAMPUS)).isEmpty()
                && !campuses.list(new Paging(null, 1)).items().isEmpty()) {
            throw new CannotStart(
                    new Bilingual(
                            "该数据库已有真实校区，不能运行示例。", "This database has a real campus, so the sample will not run on it."),
                    new Bilingual(
                            "请去掉 spring.datasource.url 和 baton.data-dir 设置。",
                            "Unset spring.datasource.url and baton.data-dir."));
        }
    }

    private URI ownAddress() {
        InetAddress bound = settings.getRequiredProperty("server.address", InetAddress.class);
        String host = (bound.isAnyLocalAddress() ? InetAddress.getLoopbackAddress() : bound).getHostAddress();
        return UriComponentsBuilder.newInstance()
                .scheme("http")
                .host(host.contains(":") ? "[" + host + "]" : host)
                .port(settings.getRequiredProperty("local.server.port"))
                .build()
                .toUri();
    }
}
