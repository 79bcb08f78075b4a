package dev.baton.wechat.miniprogram;

import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import com.fasterxml.jackson.annotation.JsonProperty;
import dev.baton.core.Code;
import dev.baton.core.Phone;
import dev.baton.platform.outbox.RetryLater;
import dev.baton.platform.support.Json;
import dev.baton.platform.support.JsonHttp;
import dev.baton.wechat.SettingsCheck;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.time.Duration;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;
import org.springframework.web.util.UriComponentsBuilder;

/**
 * A client for WeChat's mini-program server API. That API reports errors in the response body, and its URLs contain
 * secrets.
 */
@Component
class MiniProgram {
    private static final Duration TIMEOUT = Duration.ofSeconds(8);
    private static final Set<Integer> TOKEN_IS_STALE = Set.of(40001, 40014, 42001);
    private static final Set<Integer> CODE_IS_WRONG = Set.of(40029, 40163, 40226);

    @JsonIgnoreProperties(ignoreUnknown = true)
    record Answer(
            int errcode,
            @Nullable String openid,
            @JsonProperty("access_token") @Nullable String accessToken,
            @JsonProperty("phone_info") @Nullable PhoneInfo phoneInfo) {}

    @JsonIgnoreProperties(ignoreUnknown = true)
    record PhoneInfo(String countryCode, String purePhoneNumber) {}

    private record TokenRequest(@JsonProperty("grant_type") String grantType, String appid, String secret) {}

    /** Sending the openid makes WeChat check that the code belongs to that user. */
    private record PhoneRequest(String code, String openid) {}

    private final MiniProgramAccount account;
    private final HttpClient http = HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .connectTimeout(TIMEOUT)
            .build();
    /**
     * A WeChat "stable" token, which each node can fetch without invalidating the other nodes' tokens. It is cached
     * until WeChat rejects it.
     */
    private volatile @Nullable String accessToken;

    MiniProgram(MiniProgramAccount account) {
        this.account = account;
        if (account.isSet()) {
            var list = new SettingsCheck();
            account.check(list);
            list.failIfAny();
        }
    }

    String openidOf(String code) {
        if (!account.isSet()) {
            throw Code.NOT_FOUND.because("未开通微信登录", "WeChat login is not set up");
        }
        URI login = uri(
                "/sns/jscode2session?appid={app}&secret={secret}&js_code={code}&grant_type=authorization_code",
                account.appId(),
                account.appSecret(),
                code);
        return answered(send(HttpRequest.newBuilder(login)), Answer::openid);
    }

    Optional<Phone> phoneOf(String phoneCode, String openid) {
        PhoneInfo info = answered(
                post("/wxa/business/getuserphonenumber", new PhoneRequest(phoneCode, openid)), Answer::phoneInfo);
        return Phone.parse("+" + info.countryCode() + info.purePhoneNumber());
    }

    /** Posts with the access token. If the token has expired, renews it and retries once. */
    Answer post(String path, Object body) {
        Supplier<Answer> attempt = () -> send(uri(path + "?access_token={token}", accessToken()), body);
        Answer answer = attempt.get();
        if (!TOKEN_IS_STALE.contains(answer.errcode())) {
            return answer;
        }
        accessToken = null;
        return attempt.get();
    }

    String accessToken() {
        String token = accessToken;
        if (token == null) {
            token = answered(
                    send(
                            uri("/cgi-bin/stable_token"),
                            new TokenRequest("client_credential", account.appId(), account.appSecret())),
                    Answer::accessToken);
            accessToken = token;
        }
        return token;
    }

    private static <T> T answered(Answer answer, Function<Answer, @Nullable T> field) {
        if (CODE_IS_WRONG.contains(answer.errcode())) {
            throw Code.UNAUTHENTICATED.because(
                    "微信不接受该凭证（%s），请重新登录", "WeChat does not accept this code (%s); sign in again", answer.errcode());
        }
        T value = field.apply(answer);
        if (value == null) {
            throw new RetryLater("errcode " + answer.errcode());
        }
        return value;
    }

    private URI uri(String template, Object... values) {
        return UriComponentsBuilder.fromUriString(account.url() + template)
                .encode()
                .buildAndExpand(values)
                .toUri();
    }

    private Answer send(URI uri, Object body) {
        return send(HttpRequest.newBuilder(uri)
                .header("Content-Type", "application/json")
                .POST(HttpRequest.BodyPublishers.ofString(Json.write(body))));
    }

    private Answer send(HttpRequest.Builder request) {
        try {
            return JsonHttp.json(http, request.build(), TIMEOUT, Answer.class);
        } catch (IOException noAnswer) {
            throw new RetryLater(noAnswer.getClass().getSimpleName());
        }
    }
}
