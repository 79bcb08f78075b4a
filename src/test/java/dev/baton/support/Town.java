package dev.baton.support;

import static dev.baton.sample.client.Client.json;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.baton.core.CampusScope;
import dev.baton.core.Id;
import dev.baton.core.Role;
import dev.baton.platform.database.Transactions;
import dev.baton.platform.engine.console.StaffDirectory;
import dev.baton.sample.client.Cashier;
import dev.baton.sample.client.Client;
import dev.baton.sample.client.Location;
import dev.baton.sample.client.Operator;
import dev.baton.sample.client.Race;
import dev.baton.sample.client.Reply;
import dev.baton.sample.client.Shop;
import dev.baton.sample.client.SocketClient;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;

/** A campus with people of its own, so that one test sees nothing of another. */
public final class Town {

    private static final AtomicInteger SERIAL = new AtomicInteger(1000);

    private static final AtomicInteger TOWNS = new AtomicInteger();

    /** Someone with a token. */
    public record Person(String id, Client client) {

        public Reply get(String path) {
            return client.get(path);
        }

        public Person withKey(String key) {
            return new Person(id, client.withKey(key));
        }

        public Person inEnglish() {
            return new Person(id, client.with("Accept-Language", "en-GB,en;q=0.9"));
        }

        /** As "available + reserved". */
        public String wallet() {
            Reply wallet = get("/wallet").ok();
            return wallet.number("availableFen") + " + " + wallet.number("reservedFen");
        }

        public long held() {
            return get("/wallet").ok().number("heldFen");
        }

        public Reply withdraw(long fen) {
            return client.post("/withdrawals", json("amountFen", fen));
        }

        public long balance() {
            return get("/wallet").ok().number("availableFen");
        }
    }

    public final TestBaton baton;
    public final Client admin;
    public final Cashier cashier;
    public final String campus = unique("campus");
    public final String campusName = unique("测试校区");
    /** Over 40 km from any other town's. */
    public final Location centre = nextCentre();

    public final Person customer;
    public final Person dispatcher;
    public final Person rider;
    public final Person otherRider;

    private final List<SocketClient> sockets = new CopyOnWriteArrayList<>();
    private boolean tariffChanged;

    public Town(TestBaton baton) {
        this.baton = baton;
        this.admin = baton.operator.admin();
        this.cashier = baton.operator.cashier();
        baton.operator.openCampus(campus, campusName);
        this.customer = person("CUSTOMER");
        this.dispatcher = person("DISPATCHER");
        this.rider = hireRider();
        this.otherRider = hireRider();
    }

    private static Location nextCentre() {
        int town = TOWNS.incrementAndGet();
        return new Location(90 + town % 80 * 0.5, 20 + Math.floorDiv(town, 80) * 0.5);
    }

    public static String unique(String prefix) {
        return prefix + "-" + SERIAL.incrementAndGet();
    }

    /** A dispatcher who works on this campus only. */
    public Person campusDispatcher(String password) {
        String id = unique("dispatcher");
        admin.put(
                        "/staff/" + id,
                        json(
                                "name",
                                "东区",
                                "password",
                                password,
                                "role",
                                "DISPATCHER",
                                "campusIds",
                                List.of(campus.toUpperCase(Locale.ROOT))))
                .ok();
        return new Person(id, baton.operator.as("DISPATCHER", id));
    }

    public Person person(String role) {
        String id = unique(role.toLowerCase(Locale.ROOT));
        if (Role.valueOf(role).isStaff()) {
            // Without a password, whose hash would cost each test a quarter of a second.
            baton.bean(Transactions.class)
                    .run(() -> baton.bean(StaffDirectory.class)
                            .save(new Id(id), id, Role.valueOf(role), CampusScope.ALL, null));
        }
        return new Person(id, baton.operator.as(role, id));
    }

    public Person hireRider() {
        String id = unique("rider");
        return new Person(id, baton.operator.hireRider(id, campus));
    }

    /** Their id is their openid. */
    public Person wechatCustomer() {
        return StandInMiniProgram.signIn(baton.address, "CUSTOMER", unique("openid"), null);
    }

    public static String uniquePhone() {
        return "1370" + (1_000_000 + SERIAL.incrementAndGet());
    }

    /** Their openid is "o-" and their id. */
    public void linkToWechat(Person courier) {
        String phone = uniquePhone();
        change(courier, "phone", phone);
        StandInMiniProgram.login(baton.address, "COURIER", "o-" + courier.id(), phone)
                .ok();
    }

    /** Has {@link #rider} earn exactly this much. */
    public void earn(long fen) {
        placed(errand().put("tipFen", fen - Operator.EARNING)).reach("COMPLETED");
    }

    /** An errand for which a customer has asked WeChat to pay. */
    public TestErrand checkedOut(Person payer) {
        var order = new TestErrand(
                this, payer.client().post("/errands", errand()).ok().text("orderNo"));
        order.prepay(payer).ok();
        return order;
    }

    /** A purchase for which the customer pays 1,000 fen in advance. */
    public TestErrand purchaseAt(String status) {
        return placed(errand().put("type", "BUY").put("goodsFen", 1000)).reach(status);
    }

    public Shop openShop() {
        return Shop.open(baton.operator, unique("merchant"));
    }

    public ObjectNode takeaway(Shop shop) {
        ObjectNode order =
                errand().put("type", "BUY").put("merchantId", shop.id()).put("customerId", customer.id());
        order.putArray("items").addAll(Shop.items());
        return order;
    }

    public TestErrand placedBy(Shop shop, ObjectNode body) {
        return new TestErrand(this, shop.client().post("/errands", body).ok().text("orderNo"));
    }

    /** Online, this far north of the centre. */
    public Person hireDriver(int meters) {
        String id = unique("driver");
        var driver = new Person(id, baton.operator.hireDriver(id));
        move(driver, meters);
        return driver;
    }

    public void move(Person driver, int meters) {
        centre.north(meters).report(driver.client()).ok();
    }

    public TestRide hailed() {
        return hailed(centre.ride());
    }

    public TestRide booked(Duration ahead) {
        return hailed(centre.ride()
                .put("appointmentAt", TestBaton.CLOCK.instant().plus(ahead).toString()));
    }

    public TestRide hailed(ObjectNode body) {
        return new TestRide(this, customer.client().post("/rides", body).ok().text("orderNo"));
    }

    /** Closed when the test ends. */
    public SocketClient keep(SocketClient socket) {
        sockets.add(socket);
        return socket;
    }

    public SocketClient listen(Person person) {
        return keep(SocketClient.of(person.client(), ""));
    }

    public Race.Driver connect(Person courier) {
        Race.Driver driver = Race.Driver.connect(courier.id(), courier.client());
        keep(driver.socket());
        return driver;
    }

    /** All towns share one tariff, so it is put back when the test ends. */
    public void setTariff(Object... fields) {
        tariffChanged = true;
        baton.operator.changeTariff(fields);
    }

    void tidyUp() {
        if (tariffChanged) {
            baton.operator.setTariff();
        }

        sockets.forEach(SocketClient::close);
    }

    public void change(Person courier, Object... fields) {
        admin.put("/couriers/" + courier.id(), json(fields)).ok();
    }

    /** For the errands that are placed from now on. */
    public void setTerms(Object... fields) {
        admin.put("/campuses/" + campus, json(fields)).ok();
    }

    /** The rules that a new campus has. */
    public void useDefaults() {
        baton.operator.useDefaults(campus);
    }

    public Reply adjust(String role, String id, long fen) {
        return admin.post("/desk/wallets/" + role + "/" + id + "/adjustments", json("amountFen", fen, "reason", "更正"));
    }

    /** A meal at this price, from a shop's own back end. */
    public TestErrand mealFrom(Shop shop, long fen) {
        ObjectNode order = takeaway(shop);
        order.putArray("items").add(json("name", "烤鱼", "quantity", 1, "priceFen", fen));
        return placedBy(shop, order);
    }

    public ObjectNode errand() {
        return Operator.errand(campus);
    }

    public TestErrand placed() {
        return placed(errand());
    }

    public TestErrand placed(ObjectNode body) {
        return new TestErrand(
                this, customer.client().post("/errands", body).ok().text("orderNo"));
    }

    /** An errand that {@link #rider} has taken straight to this status. */
    public TestErrand errandAt(String status) {
        return placed().reach(status);
    }
}
