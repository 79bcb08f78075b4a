package dev.baton.sample;

import dev.baton.core.OrderNo;
import dev.baton.order.Orders;
import dev.baton.sample.drill.Drill;
import dev.baton.sample.drill.Operator;
import dev.baton.sample.drill.Reply;
import java.net.URI;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.context.annotation.Profile;
import org.springframework.core.io.ClassPathResource;
import org.springframework.http.MediaType;
import org.springframework.web.servlet.function.RequestPredicates;
import org.springframework.web.servlet.function.RouterFunction;
import org.springframework.web.servlet.function.RouterFunctions;
import org.springframework.web.servlet.function.ServerResponse;

/**
 * Serves the sample's mobile page, and simulates the two services that an operator would supply for it: sign-in and the
 * cashier.
 */
@Configuration
@Profile("sample")
class SamplePage {

    private static final String CUSTOMER = "newcomer";
    private static final String RIDER = "9001";

    private record People(String customer, String rider) {}

    @Bean
    RouterFunction<ServerResponse> samplePageRoutes(Sample sample) {
        return RouterFunctions.route()
                .GET(
                        "/",
                        request -> ServerResponse.temporaryRedirect(URI.create("/sample/index.html"))
                                .build())
                .GET(
                        "/sample/",
                        request -> ServerResponse.temporaryRedirect(URI.create("/sample/index.html"))
                                .build())
                // Accept only JSON, which another site cannot post without a CORS preflight.
                .POST(
                        "/sample/sign-in",
                        RequestPredicates.contentType(MediaType.APPLICATION_JSON),
                        request -> ServerResponse.ok().body(signIn(sample.operator())))
                .POST(
                        "/sample/cashier/{orderNo}",
                        RequestPredicates.contentType(MediaType.APPLICATION_JSON),
                        request -> pay(
                                sample.operator(),
                                OrderNo.parse(request.pathVariable("orderNo")).orElseThrow(Orders::notFound)))
                .resources("/sample/**", new ClassPathResource("sample/"))
                .build();
    }

    private static People signIn(Operator operator) {
        return new People(
                operator.as("CUSTOMER", CUSTOMER).token(),
                operator.hireRider(RIDER, Drill.CAMPUS).token());
    }

    private static ServerResponse pay(Operator operator, OrderNo no) {
        Reply order = operator.as("CUSTOMER", CUSTOMER).get("/errands/" + no);
        Reply answer = order.status() == 200
                ? operator.cashier().paid(no.value(), "TX-" + no, order.number("amountFen"))
                : order;
        return ServerResponse.status(answer.status()).body(answer.body());
    }
}
