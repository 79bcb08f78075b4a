package dev.baton.sample;

import static dev.baton.sample.client.Client.json;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.baton.core.Caller;
import dev.baton.core.Id;
import dev.baton.sample.client.Client;
import dev.baton.sample.client.Operator;
import dev.baton.sample.client.Shop;
import dev.baton.sample.client.StandInPrinter;
import java.util.Map;
import java.util.stream.Stream;
import org.springframework.context.annotation.Profile;
import org.springframework.stereotype.Component;

/** The people of the sample's page and of its tour in Swagger UI, on campuses that the drill leaves alone. */
@Component
@Profile("sample")
class SamplePeople implements AutoCloseable {
    static final Id STUDENT = new Id("newcomer");
    static final Map<String, Caller> PHONES = Map.of(
            "student",
            Caller.customer(STUDENT),
            "shop",
            Caller.merchant(SampleShops.NOODLES),
            "riderA",
            Caller.courier(new Id("9011")),
            "riderB",
            Caller.courier(new Id("9012")),
            "driverA",
            Caller.courier(new Id("6001")),
            "driverB",
            Caller.courier(new Id("6002")));
    private static final String CAMPUS = "demo";

    private final StandInPrinter printer = new StandInPrinter();
    private final Sample sample;
    private final SampleShops shops;

    SamplePeople(Sample sample, SampleShops shops) {
        this.shops = shops;
        this.sample = sample;
    }

    /**
     * Sets up the page's phones, which is safe to repeat. Returns a sign-in link for each, by the name that the page
     * uses.
     */
    synchronized JsonNode signInPhones() {
        Operator operator = sample.operator();
        Client admin = operator.admin();
        if (admin.get("/campuses/" + CAMPUS).status() == 404) {
            openCampus(operator);
        }
        shops.open(admin, CAMPUS);
        ObjectNode links = json();
        PHONES.forEach((phone, person) -> links.put(
                phone,
                admin.post("/sign-in-links", json("role", person.role(), "subject", person.subject()))
                        .ok()
                        .text("code")));
        return links;
    }

    private static void openCampus(Operator operator) {
        Client admin = operator.admin();
        operator.openSampleCampus(CAMPUS, "演示校区 Demo campus");
        admin.put(
                        "/app-settings",
                        json(
                                "name",
                                "校园跑腿",
                                "helpPhone",
                                "13800000000",
                                "terms",
                                "这是示例，没有真实的订单和款项。\nThis is a sample. No order and no money is real."))
                .ok();
        Stream.of("9011", "9012").forEach(id -> operator.hireRider(id, CAMPUS));
        Stream.of("6001", "6002")
                .forEach(id -> operator.hireDriver(id)
                        .put("/couriers/me/presence", json("online", true))
                        .ok());
        Client student = operator.as("CUSTOMER", STUDENT.value());
        student.put("/me/addresses/home", json("place", json("lng", 121.474, "lat", 31.32, "address", "示例路 88 号 小区南门")))
                .ok();
        student.put(
                        "/me/addresses/dorm",
                        json(
                                "campusId",
                                CAMPUS,
                                "buildingId",
                                "12",
                                "recipient",
                                json("name", "收件人", "phone", "13800005678", "room", "305")))
                .ok();
    }

    /** The same for the tour, with tokens. */
    synchronized JsonNode signInTour() {
        Operator operator = sample.operator();
        operator.openSampleCampus("tour", "导览校区 Tour campus");
        Client tourDriver = operator.hireDriver("6009");
        // A tour that is left half way keeps its ride.
        operator.admin().put("/couriers/6009", json("capacity", 1000)).ok();
        return json(
                "backEnd",
                operator.admin().token(),
                "tourCustomer",
                operator.as("CUSTOMER", "tourist").token(),
                "tourRider",
                operator.hireRider("9009", "tour").token(),
                "tourDriver",
                tourDriver.token(),
                "tourShop",
                Shop.open(operator, "tour")
                        .install("kitchen", printer.settings())
                        .client()
                        .token());
    }

    @Override
    public void close() {
        printer.close();
    }
}
