package dev.baton.platform.support;

import java.net.InetAddress;
import java.util.List;
import org.springframework.security.web.util.matcher.IpAddressMatcher;

/**
 * Decides which admin-configured addresses Baton may connect to. Private networks are allowed, because cashier systems
 * and printers are on them. Link-local addresses are not, because cloud metadata services serve the machine's
 * credentials there.
 */
public final class Networks {

    /** The metadata services of Alibaba Cloud and of AWS over IPv6, which are outside the link-local range. */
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
