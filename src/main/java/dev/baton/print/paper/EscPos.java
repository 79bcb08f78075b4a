package dev.baton.print.paper;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.util.HexFormat;

/** Encodes a sheet as ESC/POS, the command language of most receipt printers. */
public final class EscPos {

    private static final String RESET = "1b40";
    private static final String CHINESE_ON = "1c26";
    private static final String ALIGN = "1b61";
    private static final String BOLD = "1b45";
    private static final String SIZE = "1d21";
    private static final String LINE_FEED = "0a";
    private static final String FEED_AND_CUT = "1b6404" + "1d5601";
    private static final String QR = "1d286b";

    private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();

    private EscPos() {}

    public static byte[] of(Sheet sheet) {
        return of(sheet, new byte[0]);
    }

    /** {@code afterLastLine} goes before the cut, which a printer may not count as printing. */
    public static byte[] of(Sheet sheet, byte[] afterLastLine) {
        var job = new EscPos();
        job.command(RESET + CHINESE_ON);
        sheet.rows().forEach(job::row);
        job.qrCode(sheet.qrCode().getBytes(UTF_8));
        job.bytes.writeBytes(afterLastLine);
        job.command(FEED_AND_CUT);
        return job.bytes.toByteArray();
    }

    private void row(Sheet.Row row) {
        command(
                switch (row.style()) {
                    case PLAIN -> ALIGN + "00" + SIZE + "00" + BOLD + "00";
                    case BOLD -> ALIGN + "00" + SIZE + "00" + BOLD + "01";
                    case HEADLINE -> ALIGN + "01" + SIZE + "11" + BOLD + "00";
                });
        bytes.writeBytes(row.text().getBytes(Glyphs.CHARSET));
        command(LINE_FEED);
    }

    private void qrCode(byte[] data) {
        command(ALIGN + "01" + LINE_FEED);
        qr("314132" + "00", new byte[0]); // model 2
        qr("3143" + "06", new byte[0]); // dots in a module
        qr("3145" + "31", new byte[0]); // error correction M
        qr("315030", data); // store
        qr("315130", new byte[0]); // print
        command(LINE_FEED);
    }

    private void qr(String function, byte[] data) {
        int length = function.length() / 2 + data.length;
        command(QR + "%02x%02x".formatted(length % 256, length / 256) + function);
        bytes.writeBytes(data);
    }

    private void command(String hex) {
        bytes.writeBytes(HexFormat.of().parseHex(hex));
    }
}
