package dev.baton.platform.support;

import static java.util.Objects.requireNonNullElse;

import jakarta.servlet.http.HttpServletRequest;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.util.Collections;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.security.web.util.matcher.IpAddressMatcher;
import org.springframework.stereotype.Component;

/**
 * Tells whom a request really comes from. Tomcat has already replaced the address of a trusted proxy with the one in
 * its X-Forwarded-For. This class covers the proxies that use another header, or none.
 */
@Component
public class Clients {
    /** Stands for a client whom a proxy has not named. Only the network 0.0.0.0/0 contains it. */
    private static final String UNKNOWN = "0.0.0.0";

    private static final Pattern ADDRESS = Pattern.compile(
            "(?<v4>(?:(?:25[0-5]|2[0-4]\\d|1?\\d?\\d)\\.){3}(?:25[0-5]|2[0-4]\\d|1?\\d?\\d))(?::\\d+)?|\\[?(?<v6>\\p{XDigit}*:[\\p{XDigit}:.]+)(?:%\\w+)?(?:](?::\\d+)?)?");
    private static final Pattern FORWARDED_FOR = Pattern.compile("(?i)\\bfor=\"?([^\";,]*)");
    private static final Pattern THIS_MACHINE = Pattern.compile("localhost|127(\\.\\d+){3}|\\[[0:]+1]");

    private final Pattern proxies;

    Clients(@Value("${server.tomcat.remoteip.internal-proxies}") String proxies) {
        this.proxies = Pattern.compile(proxies);
    }

    /** The address under which to count this client's requests. */
    public String addressOf(HttpServletRequest request) {
        String peer = request.getRemoteAddr();
        if (!proxies.matcher(peer).matches()) {
            return literal(peer);
        }
        // Any client can send the other headers, so they never vouch for an address.
        return isRelayed(request) || named(request).findAny().isPresent() ? UNKNOWN : literal(peer);
    }

    /** Whether the client, and anyone else for whom the request says that it was forwarded, is in these networks. */
    public boolean isWithin(List<IpAddressMatcher> networks, HttpServletRequest request) {
        return Stream.concat(Stream.of(addressOf(request)), named(request))
                .allMatch(address -> networks.stream().anyMatch(network -> network.matches(address)));
    }

    private static Stream<String> named(HttpServletRequest request) {
        return Stream.of(
                        header(request, "X-Forwarded-For").flatMap(list -> Stream.of(list.split(","))),
                        header(request, "Forwarded")
                                .flatMap(hops ->
                                        FORWARDED_FOR.matcher(hops).results().map(hop -> hop.group(1))),
                        header(request, "X-Real-IP"))
                .flatMap(addresses -> addresses)
                .map(Clients::literal);
    }

    /**
     * A proxy that names no client still shows: it passes the public host name on, or speaks HTTP/1.0 as nginx does.
     */
    private static boolean isRelayed(HttpServletRequest request) {
        return request.getProtocol().equals("HTTP/1.0")
                || !THIS_MACHINE.matcher(request.getServerName()).matches()
                || request.getHeader("Via") != null;
    }

    private static Stream<String> header(HttpServletRequest request, String name) {
        return Collections.list(request.getHeaders(name)).stream();
    }

    /** The pattern lets no host name through, so nothing is looked up. */
    private static String literal(String text) {
        Matcher address = ADDRESS.matcher(text.strip());
        try {
            return address.matches()
                    ? InetAddress.getByName(requireNonNullElse(address.group("v4"), "[" + address.group("v6") + "]"))
                            .getHostAddress()
                    : UNKNOWN;
        } catch (UnknownHostException malformed) {
            return UNKNOWN;
        }
    }
}
