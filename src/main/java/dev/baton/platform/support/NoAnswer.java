package dev.baton.platform.support;

import dev.baton.core.Bilingual;
import java.net.ConnectException;
import java.net.SocketTimeoutException;
import java.net.UnknownHostException;
import java.net.http.HttpTimeoutException;
import java.nio.channels.UnresolvedAddressException;
import java.util.Objects;
import java.util.concurrent.TimeoutException;
import java.util.stream.Stream;
import javax.net.ssl.SSLException;

/** Says in words why a call to another system failed. An exception's own message may hold an address with a secret. */
public final class NoAnswer {
    private NoAnswer() {}

    /** In both languages, since it is stored as one text. */
    public static String because(Exception failure) {
        Bilingual why;
        if (isAmong(failure, UnknownHostException.class, UnresolvedAddressException.class)) {
            why = new Bilingual("找不到该域名", "the host name is not known");
        } else if (isAmong(failure, ConnectException.class)) {
            why = new Bilingual("无法连接", "no connection");
        } else if (isAmong(failure, TimeoutException.class, HttpTimeoutException.class, SocketTimeoutException.class)) {
            why = new Bilingual("等待答复超时", "no answer in time");
        } else if (isAmong(failure, SSLException.class)) {
            why = new Bilingual("无法建立加密连接", "no secure connection");
        } else {
            why = new Bilingual("没有可用的答复", "no usable answer");
        }
        return why.both();
    }

    private static boolean isAmong(Throwable failure, Class<?>... kinds) {
        return Stream.iterate(failure, Objects::nonNull, Throwable::getCause)
                .anyMatch(cause -> Stream.of(kinds).anyMatch(kind -> kind.isInstance(cause)));
    }
}
