package dev.baton.app.web;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.baton.app.AppSettings;
import dev.baton.app.AppSettingsTable;
import dev.baton.app.PaymentStarts;
import dev.baton.core.Caller;
import dev.baton.core.Id;
import dev.baton.core.OrderNo;
import dev.baton.core.Role;
import dev.baton.parties.access.Sessions;
import dev.baton.platform.http.Allowed;
import dev.baton.platform.http.Routes;
import dev.baton.platform.idempotency.RequestKey;
import dev.baton.ride.fare.Tariffs;
import dev.baton.shop.Dishes;
import dev.baton.wechat.miniprogram.MiniProgramAccount;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.responses.ApiResponse;
import io.swagger.v3.oas.annotations.security.SecurityRequirement;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.validation.Valid;
import jakarta.validation.constraints.NotNull;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.PutMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RestController;

@RestController
@Tag(name = "Apps")
record AppRoutes(
        AppSettingsTable settings,
        Tariffs tariffs,
        Dishes dishes,
        MiniProgramAccount wechat,
        Sessions sessions,
        PaymentStarts payments,
        Clock clock) {
    /** @param now gives an app Baton's time zone, and shows how wrong the phone's clock is */
    record AppProfile(
            @JsonUnwrapped AppSettings settings,
            boolean offersRides,
            boolean offersMeals,

            @Schema(description = "For WeChat's sign-in on the web") @Nullable String officialAppId,

            @Schema(description = "For wx.requestSubscribeMessage")
            List<String> customerTemplates,

            List<String> courierTemplates,
            List<String> merchantTemplates,
            Instant now) {}

    @Schema(example = "{\"role\": \"COURIER\", \"subject\": \"9003\"}")
    record NewSignInLink(@NotNull Role role, @NotNull Id subject) {}

    record SignInLink(String url, @JsonUnwrapped Sessions.LinkCode code) {
        @Override
        public String toString() {
            return code.toString();
        }
    }

    @GetMapping("/app")
    @Operation(summary = "What an app shows before anyone has signed in")
    AppProfile getAppProfile() {
        return new AppProfile(
                settings.get(),
                tariffs.find().isPresent(),
                dishes.existAny(),
                wechat.officialAppId().orElse(null),
                wechat.templatesFor(Role.CUSTOMER),
                wechat.templatesFor(Role.COURIER),
                wechat.templatesFor(Role.MERCHANT),
                clock.instant());
    }

    @GetMapping("/app-settings")
    @Allowed(Role.ADMIN)
    @Operation(summary = "Read the apps' settings")
    AppSettings getAppSettings() {
        return settings.get();
    }

    @PutMapping("/app-settings")
    @Allowed(Role.ADMIN)
    @Operation(summary = "Change the apps' name, colour, logo, help phone and terms")
    AppSettings putAppSettings(@Valid @RequestBody AppSettings.AppSettingsChange change) {
        return settings.put(change);
    }

    @PostMapping("/sign-in-links")
    @Allowed(Role.ADMIN)
    @SecurityRequirement(name = "token")
    @SecurityRequirement(name = "serviceKey")
    @Operation(
            summary = "Make a link that signs a customer, courier or merchant in",
            description = "It works once, within 24 hours. A service key may ask too.")
    SignInLink makeSignInLink(@Valid @RequestBody NewSignInLink request) {
        Sessions.LinkCode code = sessions.makeLink(new Caller(request.subject(), request.role()));
        return new SignInLink(settings.addressOf("pages/start?link=" + code.code()), code);
    }

    @PostMapping("/orders/{orderNo}/payments")
    @Allowed(Role.CUSTOMER)
    @Operation(
            summary = "Begin to pay",
            description = "Gives the parameters for wx.requestPayment, or the cashier's page.")
    @ApiResponse(responseCode = "201", description = "Ready to pay")
    @ApiResponse(responseCode = "200", description = "Asked for before, under this key")
    ResponseEntity<PaymentStarts.PaymentStart> prepay(
            RequestKey key,
            @PathVariable OrderNo orderNo,
            @Valid @RequestBody(required = false) PaymentStarts.@Nullable NewPayment request) {
        PaymentStarts.PaymentStart start = payments.begin(
                key, orderNo, requireNonNullElse(request, new PaymentStarts.NewPayment(null, null, null)));
        return Routes.created(start, start.prepaid().duplicate(), "/orders/" + orderNo + "/money");
    }
}
