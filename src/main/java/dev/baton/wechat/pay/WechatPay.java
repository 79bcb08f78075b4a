package dev.baton.wechat.pay;

import static java.util.Objects.requireNonNullElse;

import com.google.gson.JsonParseException;
import com.wechat.pay.java.core.RSAPublicKeyConfig;
import com.wechat.pay.java.core.exception.ServiceException;
import com.wechat.pay.java.core.exception.ValidationException;
import com.wechat.pay.java.core.exception.WechatPayException;
import com.wechat.pay.java.core.http.Constant;
import com.wechat.pay.java.core.http.DefaultHttpClientBuilder;
import com.wechat.pay.java.service.billdownload.BillDownloadServiceExtension;
import com.wechat.pay.java.service.payments.jsapi.JsapiServiceExtension;
import com.wechat.pay.java.service.refund.RefundService;
import dev.baton.core.Code;
import dev.baton.platform.outbox.RetryLater;
import dev.baton.platform.support.NoAnswer;
import dev.baton.wechat.miniprogram.MiniProgramAccount;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import okhttp3.HttpUrl;
import okhttp3.OkHttpClient;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/**
 * Wraps the official SDK, configured for the operator's account. The SDK's exceptions quote signed requests, so they
 * are never passed on.
 */
@Component
public class WechatPay {
    /** The "not found" error codes, which WeChat's documentation spells in several ways. */
    private static final Set<String> NO_SUCH_THING = Set.of(
            "ORDER_NOT_EXIST",
            "ORDER_NOT_EXISTS",
            "ORDERNOTEXIST",
            "RESOURCE_NOT_EXISTS",
            "NOT_FOUND",
            "NO_STATEMENT_EXIST");

    private static final List<String> SIGNATURE_HEADERS = List.of(
            Constant.WECHAT_PAY_TIMESTAMP,
            Constant.WECHAT_PAY_NONCE,
            Constant.WECHAT_PAY_SIGNATURE,
            Constant.WECHAT_PAY_SERIAL);

    private static final String OUR_KEY = " (请核对 / check baton.wechat.pay.private-key, serial-number, merchant-id)";
    private static final String THEIR_KEY =
            "答复的签名验证不通过，请核对 / the answer's signature does not verify; check baton.wechat.pay.public-key, public-key-id";
    private static final String CLOCK =
            "答复没有签名，或本机时钟相差 5 分钟以上 / the answer is unsigned, or this machine's clock is over 5 minutes off";

    record Sdk(RSAPublicKeyConfig keys, com.wechat.pay.java.core.http.HttpClient http) {
        JsapiServiceExtension trades() {
            return new JsapiServiceExtension.Builder()
                    .config(keys)
                    .httpClient(http)
                    .build();
        }

        RefundService refunds() {
            return new RefundService.Builder().httpClient(http).build();
        }

        BillDownloadServiceExtension bills() {
            return new BillDownloadServiceExtension.Builder()
                    .httpClient(http)
                    .decryptor(keys.createDecryptor())
                    .build();
        }
    }

    private final PayAccount account;
    private final MiniProgramAccount app;
    private final @Nullable Sdk sdk;

    WechatPay(PayAccount account, MiniProgramAccount app) {
        this.account = account;
        this.app = app;
        this.sdk = account.isSet() ? connect(account, account.keys(app)) : null;
    }

    private static Sdk connect(PayAccount account, RSAPublicKeyConfig keys) {
        OkHttpClient http = new OkHttpClient.Builder()
                .readTimeout(account.timeout())
                .callTimeout(account.timeout().multipliedBy(2))
                .followRedirects(false)
                .addInterceptor(chain -> send(chain, HttpUrl.get(account.url().toString())))
                .build();
        return new Sdk(
                keys,
                new DefaultHttpClientBuilder().config(keys).okHttpClient(http).build());
    }

    /**
     * Rewrites the host, for which the SDK has no setting. Also restores the case of the signature headers, which the
     * SDK matches exactly and a proxy may change.
     */
    private static okhttp3.Response send(okhttp3.Interceptor.Chain chain, HttpUrl host) throws IOException {
        HttpUrl url = chain.request()
                .url()
                .newBuilder()
                .scheme(host.scheme())
                .host(host.host())
                .port(host.port())
                .build();
        okhttp3.Response response =
                chain.proceed(chain.request().newBuilder().url(url).build());
        okhttp3.Response.Builder recased = response.newBuilder();
        SIGNATURE_HEADERS.forEach(name -> recased.header(name, requireNonNullElse(response.header(name), "")));
        return recased.build();
    }

    public boolean isOn() {
        return sdk != null;
    }

    PayAccount account() {
        return account;
    }

    String firstAppId() {
        return app.appId();
    }

    boolean isMiniProgram(@Nullable String appId) {
        return app.isOurs(appId);
    }

    boolean isOurs(@Nullable String appId) {
        return app.isOurs(appId) || app.isOfficial(appId);
    }

    RSAPublicKeyConfig keys() {
        if (sdk == null) {
            throw Code.NOT_FOUND.because("未开通微信支付", "WeChat Pay is not set up");
        }
        return sdk.keys();
    }

    /**
     * Throws {@link RetryLater} for anything but a signed answer, because an error does not tell whether money has
     * moved.
     */
    <T> T call(Function<Sdk, T> request) {
        return find(request).orElseThrow(() -> new RetryLater("NOT_FOUND"));
    }

    /** Like {@link #call}, but returns empty if WeChat answers "not found". */
    <T> Optional<T> find(Function<Sdk, T> request) {
        if (sdk == null) {
            throw new RetryLater("WeChat Pay is not set up");
        }
        try {
            return Optional.of(request.apply(sdk));
        } catch (ServiceException refused) {
            if (NO_SUCH_THING.contains(String.valueOf(refused.getErrorCode()))) {
                return Optional.empty();
            }
            throw new RetryLater("%s %s: %s%s"
                    .formatted(
                            refused.getHttpStatusCode(),
                            refused.getErrorCode(),
                            refused.getErrorMessage(),
                            refused.getHttpStatusCode() == 401 ? OUR_KEY : ""));
        } catch (ValidationException | IllegalArgumentException unverified) {
            throw new RetryLater(String.valueOf(unverified.getMessage()).contains("timestamp") ? CLOCK : THEIR_KEY);
        } catch (WechatPayException | JsonParseException | UncheckedIOException noAnswer) {
            throw new RetryLater(NoAnswer.because(noAnswer));
        }
    }
}
