package dev.baton.desk.golive;

import dev.baton.core.Bilingual;
import dev.baton.core.CampusScope;
import dev.baton.core.Role;
import dev.baton.parties.campus.Campus;
import dev.baton.parties.campus.Campuses;
import dev.baton.parties.courier.Courier;
import dev.baton.platform.database.Jdbc;
import dev.baton.platform.engine.console.StaffDirectory;
import dev.baton.platform.support.GoLiveCheck;
import dev.baton.platform.support.Paging;
import dev.baton.print.paper.Item;
import dev.baton.ride.fare.Tariffs;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.stream.Stream;
import org.springframework.stereotype.Component;

/** Whether there is someone to take each order, someone to ask about it, and a printer that works now. */
@Component
record Readiness(Campuses campuses, Tariffs tariffs, StaffDirectory staff, Jdbc jdbc) implements GoLiveCheck {
    private static final int MOST = 5_000;
    private static final String CAN_WORK =
            "select from courier where approved and enabled and takes_online_orders and not account_blocked and kind = ?";

    @Override
    public Stream<Item> items() {
        List<Campus> open = campuses.list(new Paging(null, MOST)).items().stream()
                .filter(Campus::enabled)
                .toList();
        boolean rides = tariffs.find().isPresent();
        return Stream.of(
                        Stream.of(
                                Item.of(
                                        "SERVICE",
                                        null,
                                        rides || !open.isEmpty(),
                                        "开通一个校区，或设置代驾价格",
                                        "Open a campus, or set a ride tariff"),
                                dispatchers(open)),
                        open.stream().map(this::riders),
                        rides ? Stream.of(drivers()) : Stream.<Item>empty(),
                        printers())
                .flatMap(items -> items);
    }

    private Item riders(Campus campus) {
        return Item.of(
                "COURIERS",
                campus.id().value(),
                jdbc.exists(CAN_WORK + " and campus_id = ?", Courier.Kind.RIDER, campus.id()),
                "%s：登记并审核能接单的骑手",
                "%s: put an approved rider on the roster",
                campus.name());
    }

    private Item drivers() {
        return Item.of(
                "COURIERS",
                null,
                jdbc.exists(CAN_WORK, Courier.Kind.DRIVER),
                "代驾：登记并审核能接单的司机",
                "Rides: put an approved driver on the roster");
    }

    private Item dispatchers(List<Campus> open) {
        List<CampusScope> scopes = staff.list(new Paging(null, MOST)).items().stream()
                .filter(account -> account.enabled() && account.role() == Role.DISPATCHER)
                .map(account -> new CampusScope(account.campusIds()))
                .toList();
        return Item.of(
                "STAFF",
                null,
                !scopes.isEmpty()
                        && open.stream()
                                .allMatch(campus -> scopes.stream().anyMatch(scope -> scope.covers(campus.id()))),
                "给每位调度员开设自己的账号，每个校区至少有一位已启用",
                "Give each dispatcher an account of their own, with an enabled one for every campus");
    }

    /** The latest test counts, and only if it gave the proof that tickets will wait for. */
    private Stream<Item> printers() {
        return jdbc.sql("""
                        select merchant_id, printer.id, merchant.name, state not in ('OFFLINE', 'NO_PAPER') as ready, coalesce((
                            select status = 'CONFIRMED' and (driver <> 'ESCPOS' or printer.proof = 'NONE' or test.proof in (printer.proof, 'PROCESS_ID'))
                            from print_task test where (test.merchant_id, printer_id, kind) = (printer.merchant_id, printer.id, 'TEST') and status <> 'PENDING'
                            order by position desc limit 1), false) as tested
                        from printer join merchant on merchant.id = merchant_id
                        where printer.enabled and merchant.enabled order by tested, ready, 1, 2 limit ?""", MOST).list(Readiness::printer).stream();
    }

    private static Item printer(ResultSet row, int n) throws SQLException {
        Bilingual advice = row.getBoolean("ready")
                ? new Bilingual(
                        "%s：在打印机 %s 上打印测试页，并采用它能给的出票确认",
                        "%s: print a test on the printer %s, and use the proof that it gives")
                : new Bilingual("%s：打印机 %s 离线或缺纸", "%s: the printer %s is offline or out of paper");
        return new Item(
                "PRINTER_TEST",
                row.getString("merchant_id") + "/" + row.getString("id"),
                row.getBoolean("tested") && row.getBoolean("ready"),
                advice.with(row.getString("name"), row.getString("id")));
    }
}
