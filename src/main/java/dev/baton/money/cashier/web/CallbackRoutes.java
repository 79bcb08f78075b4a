package dev.baton.money.cashier.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.baton.core.Fen;
import dev.baton.core.TypedInput;
import dev.baton.money.cashier.CashierSecret;
import dev.baton.money.ledger.CallbackAnswer;
import dev.baton.money.ledger.Provider;
import dev.baton.money.payment.Payments;
import dev.baton.money.payment.Receipt;
import dev.baton.money.payment.charge.ChargeNumbers;
import dev.baton.money.payment.refund.RefundResults;
import dev.baton.money.payout.PayoutResults;
import dev.baton.money.payout.Withdrawal;
import dev.baton.platform.http.input.Bodies;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Content;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.servlet.http.HttpServletRequest;
import java.io.IOException;
import org.springframework.http.server.ServletServerHttpRequest;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RestController;

@RestController
@Tag(name = "Money")
record CallbackRoutes(
        CashierSecret secret, Bodies bodies, Payments payments, RefundResults refunds, PayoutResults payouts) {

    @PostMapping("/callbacks/payments")
    @Operation(
            summary = "The cashier reports a payment, or the end of a refund or a payout",
            description = "Signed as a Standard Webhook with `baton.payment.secret`.",
            requestBody =
                    @io.swagger.v3.oas.annotations.parameters.RequestBody(
                            content =
                                    @Content(
                                            mediaType = "application/json",
                                            schema = @Schema(implementation = Callback.class))))
    CallbackAnswer receiveCallback(HttpServletRequest request) throws IOException {
        String body = new String(request.getInputStream().readAllBytes(), UTF_8);
        secret.verify(body, new ServletServerHttpRequest(request).getHeaders());

        Callback callback = bodies.read(body, Callback.class);
        if (callback instanceof Callback.RefundSucceeded succeeded) {
            return refunds.succeeded(
                    Provider.CASHIER, TypedInput.fold(succeeded.data().refundNo()));
        }
        if (callback instanceof Callback.RefundFailed failed) {
            return refunds.failed(
                    Provider.CASHIER, TypedInput.fold(failed.data().refundNo()), request.getHeader("webhook-id"));
        }
        if (callback instanceof Callback.PayoutSucceeded succeeded) {
            return payouts.receive(
                    Provider.CASHIER, TypedInput.fold(succeeded.data().withdrawalNo()), Withdrawal.Status.SUCCEEDED);
        }
        if (callback instanceof Callback.PayoutFailed failed) {
            return payouts.receive(
                    Provider.CASHIER, TypedInput.fold(failed.data().withdrawalNo()), Withdrawal.Status.FAILED);
        }
        Callback.PaymentData paid = ((Callback.PaymentSucceeded) callback).data();
        return payments.receive(
                        Provider.CASHIER,
                        paid.orderNo(),
                        new Receipt(
                                paid.transactionId(),
                                Fen.of(paid.amountFen()),
                                ChargeNumbers.read(paid.chargeNo(), paid.orderNo()),
                                null))
                .orRefusal();
    }
}
