package dev.baton.sample;

import static dev.baton.sample.client.Client.json;

import com.fasterxml.jackson.databind.JsonNode;
import dev.baton.sample.client.Client;
import dev.baton.sample.client.Operator;
import dev.baton.sample.client.Shop;
import dev.baton.sample.client.StandInPrinter;
import org.springframework.context.annotation.Profile;
import org.springframework.stereotype.Component;

/** The people of the sample's page and of its tour in Swagger UI, on campuses that the drill leaves alone. */
@Component
@Profile("sample")
class SamplePeople implements AutoCloseable {
    private final StandInPrinter printer = new StandInPrinter();
    private final Sample sample;

    SamplePeople(Sample sample) {
        this.sample = sample;
    }

    /** Sets them up, which is safe to repeat, and returns their tokens by the names that the pages use. */
    synchronized JsonNode signIn() {
        Operator operator = sample.operator();
        operator.openCampus("demo", "演示校区 Demo campus");
        operator.admin()
                .put(
                        "/campuses/demo",
                        json("deliveryProof", "CODE", "riderMaySettle", false, "holdEarningsSeconds", 86_400))
                .ok();
        operator.openCampus("tour", "导览校区 Tour campus");
        Shop shop = Shop.open(operator, "demo")
                .change("acceptWithinSeconds", 300)
                .install("counter", json("driver", "PULL", "cancelSlips", true));
        Client tourDriver = operator.hireDriver("6009");
        // A tour that is left half way keeps its ride.
        operator.admin().put("/couriers/6009", json("capacity", 1000)).ok();

        return json(
                "student",
                operator.as("CUSTOMER", "newcomer").token(),
                "riderA",
                operator.hireRider("9011", "demo").token(),
                "riderB",
                operator.hireRider("9012", "demo").token(),
                "shop",
                shop.client().token(),
                "passenger",
                operator.as("CUSTOMER", "passenger").token(),
                "driverA",
                operator.hireDriver("6001").token(),
                "driverB",
                operator.hireDriver("6002").token(),
                "backEnd",
                operator.admin().token(),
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
