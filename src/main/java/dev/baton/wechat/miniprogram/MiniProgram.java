package dev.baton.wechat.miniprogram;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import com.fasterxml.jackson.annotation.JsonProperty;
import dev.baton.core.Code;
import dev.baton.core.Phone;
import dev.baton.platform.outbox.RetryLater;
import dev.baton.platform.support.Json;
import dev.baton.platform.support.JsonHttp;
import dev.baton.platform.support.NoAnswer;
import dev.baton.wechat.SettingsCheck;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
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
            @Nullable String errmsg,
            @Nullable String openid,
            @Nullable String unionid,
            @JsonProperty("is_snapshotuser") int snapshotUser,
            @JsonProperty("access_token") @Nullable String accessToken,
            @JsonProperty("phone_info") @Nullable PhoneInfo phoneInfo,
            @JsonProperty("is_trade_managed") boolean tradeManaged,
            boolean completed,
            @Nullable Shipment order,
            @Nullable Followers data,
            @JsonProperty("next_openid") @Nullable String nextOpenid,
            @JsonProperty("user_info_list") @Nullable List<Follower> followers) {
        String remark() {
            return errcode + " " + requireNonNullElse(errmsg, "");
        }

        Answer orRetryLater() {
            if (errcode != 0) {
                throw new RetryLater(remark());
            }
            return this;
        }
    }

    @JsonIgnoreProperties(ignoreUnknown = true)
    record Shipment(@JsonProperty("order_state") int state) {}

    record Followers(List<String> openid) {}

    @JsonIgnoreProperties(ignoreUnknown = true)
    record Follower(String openid, @Nullable String unionid) {}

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
     * By AppID, a "stable" token, which each node can fetch without invalidating the other nodes' tokens. It is cached
     * until WeChat rejects it.
     */
    private final Map<String, String> accessTokens = new ConcurrentHashMap<>();

    MiniProgram(MiniProgramAccount account) {
        this.account = account;
        if (account.isSet()) {
            var list = new SettingsCheck();
            account.check(list);
            list.failIfAny();
        }
    }

    WechatLinks.User userOf(String appId, String code) {
        if (!account.isSet()) {
            throw Code.NOT_FOUND.because("未开通微信登录", "WeChat login is not set up");
        }
        URI login = uri(
                (account.isOfficial(appId)
                                ? "/sns/oauth2/access_token?code={code}"
                                : "/sns/jscode2session?js_code={code}")
                        + "&appid={app}&secret={secret}&grant_type=authorization_code",
                code,
                appId,
                secretOf(appId));
        Answer answer = send(HttpRequest.newBuilder(login));
        if (answer.snapshotUser() == 1) {
            // WeChat's preview of a page signs in a stand-in user, whose orders nobody could find again.
            throw Code.UNAUTHENTICATED.because(
                    "请点页面下方的“使用完整服务”，再登录", "Tap “Use full service” at the foot of the page, and sign in again");
        }
        return new WechatLinks.User(appId, answered(answer, Answer::openid), answer.unionid());
    }

    Optional<Phone> phoneOf(String phoneCode, WechatLinks.User user) {
        PhoneInfo info = answered(
                post(user.appId(), "/wxa/business/getuserphonenumber", new PhoneRequest(phoneCode, user.openid())),
                Answer::phoneInfo);
        return Phone.parse("+" + info.countryCode() + info.purePhoneNumber());
    }

    Answer post(String appId, String path, Object body) {
        return withToken(appId, token -> send(uri(path + "?access_token={token}", token), body));
    }

    Answer get(String appId, String path, String parameter, String value) {
        return withToken(
                appId,
                token -> send(HttpRequest.newBuilder(
                        uri(path + "?access_token={token}&{name}={value}", token, parameter, value))));
    }

    /** If the token has expired, renews it and tries once more. */
    private Answer withToken(String appId, Function<String, Answer> call) {
        Answer answer = call.apply(accessToken(appId));
        if (!TOKEN_IS_STALE.contains(answer.errcode())) {
            return answer;
        }
        accessTokens.remove(appId);
        return call.apply(accessToken(appId));
    }

    String accessToken(String appId) {
        String token = accessTokens.get(appId);
        if (token == null) {
            token = answered(
                    send(uri("/cgi-bin/stable_token"), new TokenRequest("client_credential", appId, secretOf(appId))),
                    Answer::accessToken);
            accessTokens.put(appId, token);
        }
        return token;
    }

    private String secretOf(String appId) {
        return account.app(appId)
                .orElseThrow(() -> new RetryLater(appId + " 不在设置中 / is not in the settings"))
                .appSecret();
    }

    private static <T> T answered(Answer answer, Function<Answer, @Nullable T> field) {
        if (CODE_IS_WRONG.contains(answer.errcode())) {
            throw Code.UNAUTHENTICATED.because(
                    "微信不接受该凭证（%s），请重新登录", "WeChat does not accept this code (%s); sign in again", answer.errcode());
        }
        T value = field.apply(answer);
        if (value == null) {
            throw new RetryLater("errcode " + answer.remark());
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
            throw new RetryLater(NoAnswer.because(noAnswer));
        }
    }
}
