package dev.baton.platform.support;

import java.net.InetAddress;
import java.util.List;
import org.springframework.security.web.util.matcher.IpAddressMatcher;

/**
 * Where Baton may connect at an admin's word. Private networks are allowed, because that is where cashiers and printers
 * live. Link-local addresses are not: clouds serve a machine's credentials there.
 */
public final class Networks {

    /** Alibaba Cloud and AWS over IPv6 keep that service outside the link-local range. */
    private static final List<IpAddressMatcher> METADATA =
            List.of(new IpAddressMatcher("100.100.100.200"), new IpAddressMatcher("fd00:ec2::254"));

    private Networks() {}

    public static boolean isAllowed(InetAddress address) {
        return !address.isLinkLocalAddress()
                && !address.isAnyLocalAddress()
                && !address.isMulticastAddress()
                && METADATA.stream().noneMatch(service -> service.matches(address.getHostAddress()));
    }
}
