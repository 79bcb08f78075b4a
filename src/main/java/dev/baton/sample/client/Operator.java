package dev.baton.sample.client;

import static dev.baton.sample.client.Client.json;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.net.URI;
import java.util.List;

/** Simulates the operator's back end, which sets up the data and obtains tokens for the other users. */
public final class Operator {

    /** One parcel costs 300 fen on these campuses, of which the rider earns 240. */
    public static final long FEE = 300;

    public static final long EARNING = 240;

    /** A ride of 12.3 km costs 5,100 fen under {@link #setTariff}, of which the driver earns 4,080. */
    public static final int TRIP_METERS = 12_300;

    public static final long FARE = 5100;
    public static final long DRIVERS_SHARE = 4080;

    /** The messages that a rider sends to complete a paid {@link #errand}. */
    public static final List<JsonNode> RIDERS_MESSAGES = List.of(
            json("name", "ACCEPT"),
            json("name", "PICKUP", "pickupCode", "A-17", "parcelCount", 1),
            json("name", "DELIVER", "buildingId", "12"),
            json("name", "SETTLE"));

    private final Client password;
    private final Client admin;
    private final Cashier cashier;

    public Operator(URI baton, String account, String password, String paymentSecret) {
        this.password = Client.anonymous(baton).withPassword(account, password);
        this.admin = this.password.signIn(json());
        this.cashier = new Cashier(baton, paymentSecret);
    }

    public Client admin() {
        return admin;
    }

    public Cashier cashier() {
        return cashier;
    }

    public Client as(String role, String subject) {
        return password.signIn(json("role", role, "subject", subject));
    }

    /** A campus with every rule switched off, so that a scenario can switch on those that it is about. */
    public void openCampus(String id, String name) {
        admin.put("/campuses/" + id, object("""
                {"buildings": [{"id": "3", "name": "3号楼"}, {"id": "12", "name": "12号楼"}, {"id": "15", "name": "15号楼"}],
                 "baseFeeFen": 300, "perExtraParcelFen": 100, "commissionBps": 2000, "deliveryProof": "NONE", "riderMaySettle": true,
                 "holdEarningsSeconds": 0, "cancelFeeFen": 0, "freeCancelSeconds": 0, "askAfterSeconds": 0}""").put("name", name)).ok();
    }

    /** Gives a campus the rules that a new one has. */
    public void useDefaults(String campusId) {
        admin.put("/campuses/" + campusId, admin.get("/defaults").ok().body().path("campus"))
                .ok();
    }

    /** A campus with the default rules, except that earnings are held for a second instead of three days. */
    public void openSampleCampus(String id, String name) {
        openCampus(id, name);
        useDefaults(id);
        admin.put("/campuses/" + id, json("holdEarningsSeconds", 1)).ok();
    }

    /** Adds a rider to the roster and sets them online. */
    public Client hireRider(String id, String campusId) {
        Client rider =
                hire(id, json("name", "骑手 " + id, "phone", "13800009000", "kind", "RIDER", "campusId", campusId));
        rider.put("/couriers/me/presence", json("online", true)).ok();
        return rider;
    }

    /** A plain tariff, with every rule switched off. */
    public void setTariff() {
        admin.put("/ride-tariff", """
                {"baseFeeFen": 3900, "includedMeters": 10000, "perKmFen": 400, "commissionBps": 2000, "bands": [],
                 "freeWaitSeconds": 0, "perWaitMinuteFen": 0, "cancelFeeFen": 0, "arriveWithinMeters": 0, "reviewAboveMeters": 0,
                 "reviewExtrasAboveFen": 0, "maxUnpaid": 0, "holdEarningsSeconds": 0, "askAfterSeconds": 0}""").ok();
    }

    public void changeTariff(Object... fields) {
        admin.put("/ride-tariff", json(fields)).ok();
    }

    public static ObjectNode band(String from, long baseFeeFen) {
        return json("from", from, "baseFeeFen", baseFeeFen);
    }

    /** Adds a driver to the roster without setting them online. */
    public Client hireDriver(String id) {
        return hire(id, json("name", "司机 " + id, "phone", "13800007000", "kind", "DRIVER"));
    }

    private Client hire(String id, ObjectNode courier) {
        admin.put("/couriers/" + id, courier.put("approved", true)).ok();
        return as("COURIER", id);
    }

    /** The body of an errand for one parcel with pickup code A-17, to be delivered to building 12. */
    public static ObjectNode errand(String campusId) {
        return object("""
                {"type": "PICKUP", "buildingId": "12", "pickupPoint": "东门快递驿站", "parcelCount": 1, "pickupCode": "A-17",
                 "recipient": {"name": "收件人", "phone": "13800001234", "room": "305"}}""").put("campusId", campusId);
    }

    private static ObjectNode object(String json) {
        return (ObjectNode) Client.parse(json);
    }
}
