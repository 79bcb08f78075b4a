package dev.baton.support;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferByte;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.HexFormat;
import java.util.Random;
import javax.imageio.ImageIO;

/** Picture files as phones make them. The left half is red. */
public final class Pictures {
    /** Big-endian TIFF: orientation 6 (turn right), and a GPS directory with the latitude's reference. */
    private static final String EXIF = "ffe10046" + "457869660000" + "4d4d002a00000008" + "0002"
            + "011200030000000100060000" + "882500040000000100000026" + "00000000" + "0001" + "00010002000000024e000000"
            + "00000000" + "000000000000";

    private Pictures() {}

    /** A large one is grey, to spare the heap that the tests share with Baton. */
    public static byte[] jpeg(int width, int height) {
        return write(
                width,
                height,
                width * height > 1_000_000 ? BufferedImage.TYPE_BYTE_GRAY : BufferedImage.TYPE_INT_RGB,
                "jpg");
    }

    /** With one bit for each pixel, so that the test can afford a huge one. */
    public static byte[] png(int width, int height) {
        return write(width, height, BufferedImage.TYPE_BYTE_BINARY, "png");
    }

    /** As hard to compress as a photo can be. */
    public static byte[] noise(int width, int height) {
        var image = new BufferedImage(width, height, BufferedImage.TYPE_3BYTE_BGR);
        new Random(1).nextBytes(((DataBufferByte) image.getRaster().getDataBuffer()).getData());
        return encode(image, "jpg");
    }

    /** About as large as a real photo of this size. */
    public static byte[] grainy(int width, int height) {
        var image = new BufferedImage(width, height, BufferedImage.TYPE_3BYTE_BGR);
        byte[] samples = ((DataBufferByte) image.getRaster().getDataBuffer()).getData();
        var grain = new Random(1);
        for (int i = 0; i < samples.length; i++) {
            samples[i] = (byte) (200L * i / samples.length + grain.nextInt(30));
        }
        return encode(image, "jpg");
    }

    /** Stored on its side, with a location. */
    public static byte[] portrait() {
        byte[] plain = jpeg(400, 300);
        byte[] exif = HexFormat.of().parseHex(EXIF);
        return ByteBuffer.allocate(plain.length + exif.length)
                .put(plain, 0, 20)
                .put(exif)
                .put(plain, 20, plain.length - 20)
                .array();
    }

    private static byte[] write(int width, int height, int type, String format) {
        var image = new BufferedImage(width, height, type);
        Graphics2D pen = image.createGraphics();
        pen.setColor(Color.RED);
        pen.fillRect(0, 0, width / 2, height);
        return encode(image, format);
    }

    private static byte[] encode(BufferedImage image, String format) {
        var file = new ByteArrayOutputStream();
        try {
            ImageIO.write(image, format, file);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return file.toByteArray();
    }
}
