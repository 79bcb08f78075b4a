package dev.baton.notification;

import dev.baton.core.Refusal;
import dev.baton.core.Typing;
import java.net.InetAddress;
import java.net.URI;
import java.net.URISyntaxException;
import java.util.List;
import org.springframework.security.web.util.matcher.IpAddressMatcher;

/**
 * Where a webhook may go. Private networks are allowed, because that is where an operator's cashier lives and only an
 * admin names one. Link-local addresses are not: clouds serve a machine's credentials there.
 */
final class Destinations {

    /** Alibaba Cloud and AWS over IPv6 keep that service outside the link-local range. */
    private static final List<IpAddressMatcher> METADATA =
            List.of(new IpAddressMatcher("100.100.100.200"), new IpAddressMatcher("fd00:ec2::254"));

    private Destinations() {}

    static URI parse(String typed) {
        try {
            var url = new URI(Typing.tidy(typed));
            if (String.valueOf(url.getScheme()).matches("(?i)https?")
                    && url.getHost() != null
                    && url.getUserInfo() == null
                    && url.getPort() <= 65_535) {
                return url;
            }
        } catch (URISyntaxException malformed) {
            throw Refusal.invalid("url", "不是有效的网址", "is not a valid URL");
        }
        throw Refusal.invalid(
                "url", "须为不含账号密码的 http 或 https 网址", "must be an http or https URL without a user or password");
    }

    static boolean isAllowed(InetAddress address) {
        return !address.isLinkLocalAddress()
                && !address.isAnyLocalAddress()
                && !address.isMulticastAddress()
                && METADATA.stream().noneMatch(service -> service.matches(address.getHostAddress()));
    }
}
