package dev.baton.platform.support;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.security.DigestOutputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.security.SecureRandom;
import java.util.Base64;
import java.util.HexFormat;
import org.apache.commons.io.function.IOConsumer;

public final class Secrets {

    private static final SecureRandom RANDOM = new SecureRandom();

    private Secrets() {}

    public static byte[] randomBytes(int count) {
        byte[] bytes = new byte[count];
        RANDOM.nextBytes(bytes);
        return bytes;
    }

    public static String newPassword() {
        return HexFormat.of().formatHex(randomBytes(16));
    }

    /** In the form that Standard Webhooks prescribes. */
    public static String newWebhookSecret() {
        return "whsec_" + Base64.getEncoder().encodeToString(randomBytes(32));
    }

    public static String sha256(String text) {
        return sha256(text.getBytes(UTF_8));
    }

    public static String sha256(byte[] bytes) {
        return Base64.getEncoder().encodeToString(digest("SHA-256", sink -> sink.write(bytes)));
    }

    /** Only for protocols that require SHA-1. */
    public static String sha1Hex(byte[] bytes) {
        return HexFormat.of().formatHex(digest("SHA-1", sink -> sink.write(bytes)));
    }

    /** Digests whatever {@code content} writes, without holding it all in memory. */
    public static byte[] digest(String algorithm, IOConsumer<OutputStream> content) {
        try (var sink = new DigestOutputStream(OutputStream.nullOutputStream(), MessageDigest.getInstance(algorithm))) {
            content.accept(sink);
            return sink.getMessageDigest().digest();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException(e);
        }
    }
}
