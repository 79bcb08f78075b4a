package dev.baton.wechat.pay.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.baton.core.OrderNo;
import dev.baton.core.Role;
import dev.baton.money.bill.Reconciliations;
import dev.baton.money.payment.charge.ChargeNumbers;
import dev.baton.platform.http.Allowed;
import dev.baton.platform.http.Routes;
import dev.baton.platform.http.load.Heavy;
import dev.baton.platform.http.load.Workload;
import dev.baton.platform.idempotency.RequestKey;
import dev.baton.platform.spreadsheet.Upload;
import dev.baton.wechat.pay.Bills;
import dev.baton.wechat.pay.PayNotifications;
import dev.baton.wechat.pay.Trades;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.responses.ApiResponse;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.validation.Valid;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import java.io.IOException;
import java.time.LocalDate;
import org.jspecify.annotations.Nullable;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RequestPart;
import org.springframework.web.bind.annotation.RestController;
import org.springframework.web.multipart.MultipartFile;

@RestController
@Tag(name = "Money")
class WechatPayRoutes {

    @Schema(example = "{\"date\": \"2026-09-01\"}")
    record BillDay(@NotNull LocalDate date) {}

    /** Without {@code chargeNo}, the order's first payment. */
    @Schema(example = "{}")
    record NewPayment(@Nullable @Size(max = 64) String chargeNo) {}

    private final Trades trades;
    private final PayNotifications notifications;
    private final Bills bills;

    WechatPayRoutes(Trades trades, PayNotifications notifications, Bills bills) {
        this.trades = trades;
        this.notifications = notifications;
        this.bills = bills;
    }

    @PostMapping("/orders/{orderNo}/payments")
    @Allowed(Role.CUSTOMER)
    @Operation(summary = "Get the parameters for wx.requestPayment")
    @ApiResponse(responseCode = "201", description = "Ready to pay")
    @ApiResponse(responseCode = "200", description = "Asked for before, under this key")
    ResponseEntity<Trades.Prepaid> prepay(
            RequestKey key,
            @PathVariable OrderNo orderNo,
            @Valid @RequestBody(required = false) @Nullable NewPayment request) {
        Trades.Prepaid prepaid =
                trades.prepay(key, orderNo, request == null ? null : ChargeNumbers.read(request.chargeNo(), orderNo));
        return Routes.created(prepaid, prepaid.duplicate(), "/orders/" + orderNo + "/money");
    }

    @PostMapping("/callbacks/wechat-pay")
    @Operation(summary = "WeChat Pay reports a payment, or the end of a refund or a transfer")
    void receiveWechatCallback(HttpServletRequest request) throws IOException {
        notifications.receive(new String(request.getInputStream().readAllBytes(), UTF_8), request::getHeader);
    }

    @PostMapping("/reconciliations")
    @Heavy(Workload.SPREADSHEET)
    @Allowed(Role.ADMIN)
    @Operation(summary = "Reconcile a day's trade bill, fetched or uploaded")
    @ApiResponse(responseCode = "201", description = "Reconciled")
    @ApiResponse(responseCode = "200", description = "This bill was reconciled before")
    ResponseEntity<Reconciliations.Reconciled> fetchBill(RequestKey key, @Valid @RequestBody BillDay day) {
        return created(bills.fetch(key, day.date()));
    }

    @PostMapping(path = "/reconciliations", consumes = org.springframework.http.MediaType.MULTIPART_FORM_DATA_VALUE)
    @Heavy(Workload.SPREADSHEET)
    @Allowed(Role.ADMIN)
    @Operation(summary = "Reconcile a day's trade bill, fetched or uploaded")
    @ApiResponse(responseCode = "201", description = "Reconciled")
    @ApiResponse(responseCode = "200", description = "This bill was reconciled before")
    ResponseEntity<Reconciliations.Reconciled> uploadBill(
            RequestKey key,
            @RequestPart MultipartFile file,
            @RequestParam(required = false) @Nullable String charset,
            @RequestParam(required = false) @Nullable LocalDate date,
            @RequestParam(required = false) @Nullable String sha1) {
        return created(bills.upload(key, new Upload(file, charset), date, sha1));
    }

    private static ResponseEntity<Reconciliations.Reconciled> created(Reconciliations.Reconciled done) {
        return Routes.created(
                done,
                done.duplicate(),
                "/reconciliations/" + done.reconciliation().id());
    }
}
