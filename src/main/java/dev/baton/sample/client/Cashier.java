package dev.baton.sample.client;

import static dev.baton.sample.client.Client.json;

import com.fasterxml.jackson.databind.JsonNode;
import com.standardwebhooks.Webhook;
import com.standardwebhooks.exceptions.EmptyWebhookSecretException;
import com.standardwebhooks.exceptions.WebhookSigningException;
import java.net.URI;
import java.time.Instant;
import java.util.UUID;

/** Simulates the operator's payment service. */
public final class Cashier {

    private final Client client;
    private final String secret;

    public Cashier(URI baton, String secret) {
        this.client = Client.anonymous(baton);
        this.secret = secret;
    }

    public Reply paid(String orderNo, String transactionId, long amountFen) {
        return send(payment(orderNo, transactionId, amountFen));
    }

    /** The body of the callback that reports a payment. */
    public static JsonNode payment(String orderNo, String transactionId, long amountFen) {
        return callback(
                "payment.succeeded", json("orderNo", orderNo, "transactionId", transactionId, "amountFen", amountFen));
    }

    public Reply paidCharge(String orderNo, String chargeNo, long amountFen) {
        return report(
                "payment.succeeded",
                json(
                        "orderNo",
                        orderNo,
                        "chargeNo",
                        chargeNo,
                        "transactionId",
                        "TX-" + chargeNo,
                        "amountFen",
                        amountFen));
    }

    public Reply report(String type, JsonNode data) {
        return send(callback(type, data));
    }

    private static JsonNode callback(String type, JsonNode data) {
        return json("type", type, "data", data);
    }

    public Reply send(JsonNode callback) {
        String body = callback.toString();
        return signing(body, Instant.now()).post("/callbacks/payments", body);
    }

    /** Returns a client whose headers carry a signature for this body. */
    public Client signing(String body, Instant at) {
        String id = UUID.randomUUID().toString();
        try {
            return client.with("webhook-id", id)
                    .with("webhook-timestamp", String.valueOf(at.getEpochSecond()))
                    .with("webhook-signature", new Webhook(secret).sign(id, at.getEpochSecond(), body));
        } catch (WebhookSigningException | EmptyWebhookSecretException e) {
            throw new IllegalStateException(e);
        }
    }
}
