package dev.baton.parties.access;

import dev.baton.core.BadValue;
import dev.baton.core.Bilingual;
import dev.baton.core.Caller;
import dev.baton.core.Code;
import dev.baton.core.Id;
import dev.baton.core.Refusal;
import dev.baton.platform.engine.console.StaffDirectory;
import dev.baton.platform.http.Problems;
import dev.baton.platform.http.Routes;
import dev.baton.platform.support.SignedIn;
import jakarta.servlet.Filter;
import jakarta.servlet.http.HttpServletRequest;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.http.HttpHeaders;
import org.springframework.security.authentication.AbstractAuthenticationToken;
import org.springframework.security.authentication.BadCredentialsException;
import org.springframework.security.config.annotation.web.builders.HttpSecurity;
import org.springframework.security.config.annotation.web.configurers.AbstractHttpConfigurer;
import org.springframework.security.config.http.SessionCreationPolicy;
import org.springframework.security.config.observation.SecurityObservationSettings;
import org.springframework.security.core.Authentication;
import org.springframework.security.core.context.SecurityContextHolder;
import org.springframework.security.oauth2.jwt.JwtDecoder;
import org.springframework.security.oauth2.server.resource.web.DefaultBearerTokenResolver;
import org.springframework.security.oauth2.server.resource.web.authentication.BearerTokenAuthenticationFilter;
import org.springframework.security.web.AuthenticationEntryPoint;
import org.springframework.security.web.SecurityFilterChain;
import org.springframework.security.web.authentication.preauth.PreAuthenticatedAuthenticationToken;
import org.springframework.security.web.authentication.www.BasicAuthenticationFilter;
import org.springframework.security.web.firewall.RequestRejectedHandler;
import org.springframework.security.web.servlet.util.matcher.PathPatternRequestMatcher;

/**
 * Configures authentication: a password or a service key for {@code /tokens}, and a bearer token for the rest of the
 * API.
 */
@Configuration
class Authentications {

    private static final Bilingual KEYS_ASK_FOR_TOKENS = new Bilingual(
            "服务密钥只能用于 POST /tokens、/sign-in-links 和外部任务",
            "A service key works for POST /tokens, /sign-in-links and external tasks only");

    private final Problems problems;
    private final ServiceKeys keys;

    Authentications(Problems problems, ServiceKeys keys) {
        this.problems = problems;
        this.keys = keys;
    }

    @Bean
    @org.springframework.core.annotation.Order(1)
    SecurityFilterChain byPassword(HttpSecurity http, StaffDirectory staff) throws Exception {
        AuthenticationEntryPoint challenge = challenge(
                "Basic realm=\"Baton\", charset=\"UTF-8\"",
                new Bilingual(
                        "账号、密码或服务密钥不对；多次出错后须等一分钟",
                        "Wrong account, password or service key; after many tries, wait a minute"));
        return stateless(http.securityMatcher(Routes.PREFIX + "/tokens"))
                .authorizeHttpRequests(routes -> routes.anyRequest().authenticated())
                .addFilterBefore(serviceKeys((Routes.PREFIX + "/tokens")::equals), BasicAuthenticationFilter.class)
                .authenticationManager(attempt -> signIn(staff, attempt))
                .httpBasic(basic -> basic.authenticationEntryPoint(challenge))
                .exceptionHandling(failures -> failures.authenticationEntryPoint(challenge))
                .build();
    }

    /**
     * These routes authenticate requests themselves: callbacks are signed, a login carries a code that WeChat verifies,
     * and a socket sends its token in the first frame. {@code /app} is what an app shows before a sign-in, and a dish's
     * photo is public.
     */
    @Bean
    @org.springframework.core.annotation.Order(2)
    SecurityFilterChain byTheRoute(HttpSecurity http) throws Exception {
        return stateless(http.securityMatcher(
                        Routes.PREFIX + "/callbacks/**",
                        Routes.PREFIX + "/logins/**",
                        Routes.PREFIX + "/socket",
                        Routes.PREFIX + "/app",
                        Routes.PREFIX + "/dish-photos/*"))
                .build();
    }

    @Bean
    @org.springframework.core.annotation.Order(3)
    SecurityFilterChain byToken(HttpSecurity http, Tokens tokens) throws Exception {
        var bearer = new DefaultBearerTokenResolver();
        AuthenticationEntryPoint signIn = challenge("Bearer", Tokens.invalid().detail());
        AuthenticationEntryPoint challenge = (request, response, failure) -> {
            if (keys.bearerOf(request).isPresent()) {
                problems.answer(Code.FORBIDDEN.because(KEYS_ASK_FOR_TOKENS), request, response);
            } else {
                signIn.commence(request, response, failure);
            }
        };
        return stateless(http.securityMatcher(Routes.PREFIX + "/**", Routes.ENGINE_REST + "/message"))
                .authorizeHttpRequests(routes -> routes.anyRequest().authenticated())
                .addFilterBefore(
                        serviceKeys((Routes.PREFIX + "/sign-in-links")::equals), BearerTokenAuthenticationFilter.class)
                .oauth2ResourceServer(server -> server.authenticationEntryPoint(challenge)
                        .bearerTokenResolver(
                                request -> SignedIn.as(ServiceKey.class).isPresent() ? null : bearer.resolve(request))
                        .jwt(jwt -> jwt.decoder(tokens.decoder())
                                .jwtAuthenticationConverter(token -> new PreAuthenticatedAuthenticationToken(
                                        tokens.holderOf(token), token, List.of()))))
                .exceptionHandling(failures -> failures.authenticationEntryPoint(challenge))
                .build();
    }

    /** The key is the bearer, or else the password, since Camunda's clients come with Basic authentication. */
    @Bean
    @org.springframework.core.annotation.Order(4)
    SecurityFilterChain byServiceKey(HttpSecurity http) throws Exception {
        AuthenticationEntryPoint challenge = challenge(
                "Bearer", new Bilingual("外部任务需要一个已启用的服务密钥", "External tasks need a service key that is enabled"));
        return stateless(http.securityMatcher(Routes.EXTERNAL_TASKS + "/**"))
                .authorizeHttpRequests(routes -> routes.anyRequest().authenticated())
                .addFilterBefore(serviceKeys(any -> true), BasicAuthenticationFilter.class)
                .authenticationManager(attempt -> keys.withSecret(String.valueOf(attempt.getCredentials()))
                        .map(Authentications::as)
                        .orElseThrow(() -> new BadCredentialsException("No such service key")))
                .httpBasic(basic -> basic.authenticationEntryPoint(challenge))
                .exceptionHandling(failures -> failures.authenticationEntryPoint(challenge))
                .build();
    }

    /** Signs a service key in, on these routes only. */
    private Filter serviceKeys(Predicate<String> routes) {
        return (request, response, chain) -> {
            Optional.of((HttpServletRequest) request)
                    .filter(sent -> routes.test(sent.getServletPath()))
                    .flatMap(keys::bearerOf)
                    .ifPresent(key -> SecurityContextHolder.getContext().setAuthentication(as(key)));
            chain.doFilter(request, response);
        };
    }

    /** Turns off Spring Security's timer around each filter, which adds overhead for metrics that nobody reads. */
    @Bean
    static SecurityObservationSettings unobserved() {
        return SecurityObservationSettings.noObservations();
    }

    /** Matches paths by themselves, which {@link NoHandlerIntrospection} relies on. */
    @Bean
    static PathPatternRequestMatcher.Builder paths() {
        return PathPatternRequestMatcher.withDefaults();
    }

    /** Declaring this bean stops Spring Boot from generating a default user. */
    @Bean
    JwtDecoder jwtDecoder(Tokens tokens) {
        return tokens.decoder();
    }

    /**
     * Answers requests whose path Spring Security's firewall rejects, such as one with a semicolon or a double slash.
     */
    @Bean
    RequestRejectedHandler malformedRequests() {
        return (request, response, rejected) -> problems.answer(
                Refusal.invalid("path", "含有不允许的字符", "holds a character that is not allowed"), request, response);
    }

    /**
     * CSRF protection is off because these routes neither set nor read cookies. Cockpit has its own session and CSRF
     * filter.
     */
    private static HttpSecurity stateless(HttpSecurity http) throws Exception {
        return http.csrf(AbstractHttpConfigurer::disable)
                .logout(AbstractHttpConfigurer::disable)
                .sessionManagement(sessions -> sessions.sessionCreationPolicy(SessionCreationPolicy.STATELESS)
                        // Or each call from a browser would give its Cockpit session a new id.
                        .sessionFixation(fixation -> fixation.none()));
    }

    private AuthenticationEntryPoint challenge(String scheme, Bilingual detail) {
        return (request, response, failure) -> {
            response.setHeader(HttpHeaders.WWW_AUTHENTICATE, scheme);
            problems.answer(Code.UNAUTHENTICATED.because(detail), request, response);
        };
    }

    private static Authentication signIn(StaffDirectory staff, Authentication attempt) {
        try {
            return staff.signIn(new Id(attempt.getName()), String.valueOf(attempt.getCredentials()))
                    .map(account -> as(new Caller(account.id(), account.role())))
                    .orElseThrow(() -> new BadCredentialsException("Wrong account or password"));
        } catch (BadValue notAnId) {
            throw new BadCredentialsException("No account has such a name", notAnId);
        }
    }

    private static AbstractAuthenticationToken as(Object principal) {
        return new PreAuthenticatedAuthenticationToken(principal, "", List.of());
    }
}
