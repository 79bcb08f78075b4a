package dev.baton.wechat.pay.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.baton.core.Role;
import dev.baton.money.bill.Reconciliations;
import dev.baton.platform.http.Allowed;
import dev.baton.platform.http.Routes;
import dev.baton.platform.http.load.Heavy;
import dev.baton.platform.http.load.Workload;
import dev.baton.platform.idempotency.RequestKey;
import dev.baton.platform.spreadsheet.Upload;
import dev.baton.wechat.pay.Bills;
import dev.baton.wechat.pay.PayNotifications;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.responses.ApiResponse;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.validation.Valid;
import jakarta.validation.constraints.NotNull;
import java.io.IOException;
import java.time.LocalDate;
import org.jspecify.annotations.Nullable;
import org.springframework.http.ResponseEntity;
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

    private final PayNotifications notifications;
    private final Bills bills;

    WechatPayRoutes(PayNotifications notifications, Bills bills) {

        this.notifications = notifications;
        this.bills = bills;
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
