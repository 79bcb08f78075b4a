package dev.baton.sample;

import com.fasterxml.jackson.databind.JsonNode;
import dev.baton.core.Code;
import dev.baton.core.OrderNo;
import dev.baton.order.OrderTable;
import dev.baton.platform.support.Fields;
import dev.baton.sample.client.Cashier;
import dev.baton.sample.client.Client;
import dev.baton.sample.client.Operator;
import dev.baton.sample.client.Reply;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.context.annotation.Profile;
import org.springframework.core.io.ClassPathResource;
import org.springframework.http.CacheControl;
import org.springframework.http.MediaType;
import org.springframework.web.servlet.function.RequestPredicate;
import org.springframework.web.servlet.function.RequestPredicates;
import org.springframework.web.servlet.function.RouterFunction;
import org.springframework.web.servlet.function.RouterFunctions;
import org.springframework.web.servlet.function.ServerRequest;
import org.springframework.web.servlet.function.ServerResponse;

/** Serves the sample's page and its tour, and stands in for two services of an operator: sign-in and the cashier. */
@Configuration
@Profile("sample")
class SamplePage {
    /** Another site cannot post JSON without a CORS preflight. */
    private static final RequestPredicate JSON = RequestPredicates.contentType(MediaType.APPLICATION_JSON);

    private record Checkout(
            @Nullable OrderNo orderNo,
            @Nullable String chargeNo,
            @Nullable Long amountFen) {}

    @Bean
    RouterFunction<ServerResponse> samplePageRoutes(
            Sample sample, SampleCashier cashier, SamplePeople people, SampleShops shops) {
        return RouterFunctions.route()
                .GET("/", SamplePage::toThePage)
                .GET("/sample", SamplePage::toThePage)
                .GET("/sample/", SamplePage::toThePage)
                .POST("/sample/sign-in", JSON, request -> ServerResponse.ok().body(people.signInTour()))
                .POST("/sample/phones", JSON, request -> ServerResponse.ok().body(people.signInPhones()))
                .GET("/sample/ticket", request -> text("text/plain", shops.lastTicket()))
                .POST("/sample/cashier", JSON, request -> pay(cashier, request.body(Checkout.class)))
                .POST(
                        "/sample/cashier/{orderNo}",
                        JSON,
                        request -> payInFull(
                                sample.operator(),
                                OrderNo.parse(request.pathVariable("orderNo")).orElseThrow(OrderTable::notFound)))
                .GET(
                        "/sample/tour.yaml",
                        request -> text(
                                "application/yaml",
                                read("tour.yaml").replace("$RUN", "T" + System.currentTimeMillis())))
                .GET("/swagger-ui/swagger-initializer.js", request -> text("text/javascript", read("swagger.js")))
                .resources("/sample/**", new ClassPathResource("sample/"))
                .build();
    }

    private static ServerResponse toThePage(ServerRequest request) {
        return ServerResponse.temporaryRedirect(URI.create("/sample/index.html"))
                .build();
    }

    static String read(String name) {
        try {
            return new ClassPathResource("sample/" + name).getContentAsString(StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static ServerResponse text(String type, String body) {
        return ServerResponse.ok()
                .contentType(MediaType.parseMediaType(type + ";charset=UTF-8"))
                .cacheControl(CacheControl.noStore())
                .body(body);
    }

    /** For the tour, which cannot know a fare. It shows the callback beside Baton's answer. */
    private static ServerResponse payInFull(Operator operator, OrderNo no) {
        Reply found = operator.admin().get("/desk/orders?orderNo=" + no).ok();
        long amount = found.number("items/0/amountFen");
        if (amount == 0) {
            throw found.list("items").isEmpty()
                    ? OrderTable.notFound()
                    : Code.OUT_OF_ORDER.because("行程结束后才有车费", "There is no fare before the trip has finished");
        }
        JsonNode callback = Cashier.payment(no.value(), "TX-" + no, amount);
        Reply answer = operator.cashier().send(callback);
        return ServerResponse.status(answer.status()).body(Client.json("callback", callback, "answer", answer.body()));
    }

    private static ServerResponse pay(SampleCashier cashier, Checkout checkout) {
        Reply answer = cashier.pay(
                Fields.required("orderNo", checkout.orderNo()),
                checkout.chargeNo(),
                Fields.required("amountFen", checkout.amountFen()));
        return ServerResponse.status(answer.status()).body(answer.body());
    }
}
