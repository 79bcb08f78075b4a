package dev.baton.sample;

import dev.baton.core.OrderNo;
import dev.baton.platform.support.Fields;
import dev.baton.sample.client.Reply;
import java.io.IOException;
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
    RouterFunction<ServerResponse> samplePageRoutes(SampleCashier cashier, SamplePeople people) {
        return RouterFunctions.route()
                .GET("/", SamplePage::toThePage)
                .GET("/sample", SamplePage::toThePage)
                .GET("/sample/", SamplePage::toThePage)
                .POST("/sample/sign-in", JSON, request -> ServerResponse.ok().body(people.signInTour()))
                .POST("/sample/phones", JSON, request -> ServerResponse.ok().body(people.signInPhones()))
                .POST("/sample/cashier", JSON, request -> pay(cashier, request.body(Checkout.class)))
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

    private static String read(String name) throws IOException {
        return new ClassPathResource("sample/" + name).getContentAsString(StandardCharsets.UTF_8);
    }

    private static ServerResponse text(String type, String body) {
        return ServerResponse.ok()
                .contentType(MediaType.parseMediaType(type + ";charset=UTF-8"))
                .cacheControl(CacheControl.noStore())
                .body(body);
    }

    private static ServerResponse pay(SampleCashier cashier, Checkout checkout) {
        Reply answer = cashier.pay(
                Fields.required("orderNo", checkout.orderNo()),
                checkout.chargeNo(),
                Fields.required("amountFen", checkout.amountFen()));
        return ServerResponse.status(answer.status()).body(answer.body());
    }
}
