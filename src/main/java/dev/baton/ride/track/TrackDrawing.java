package dev.baton.ride.track;

import dev.baton.parties.courier.Position;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Draws a track as an SVG, north up. It holds the shape only, and no coordinates. */
public final class TrackDrawing {
    private static final int WIDTH = 360;
    private static final int HEIGHT = 240;
    private static final int MARGIN = 20;

    /** Few enough for a process variable, which holds 4,000 characters. */
    private static final int MOST_POINTS = 200;

    private TrackDrawing() {}

    /** A data address. The pickup is a green dot and the destination a red square, joined by a dashed line. */
    public static String of(Track track, Position pickup, Position destination) {
        List<Position> way = thinned(track.points());
        Function<Position, String> pixel = fitting(
                Stream.concat(way.stream(), Stream.of(pickup, destination)).toList());
        String svg = String.format(
                Locale.ROOT,
                """
            <svg xmlns="http://www.w3.org/2000/svg" width="%1$d" height="%2$d" viewBox="0 0 %1$d %2$d" fill="none" stroke-linecap="round" stroke-linejoin="round">\
            <rect width="100%%" height="100%%" fill="#f4f6f8"/>\
            <path d="M%3$s %4$s" stroke="#8a94a0" stroke-dasharray="4 5"/>\
            <polyline points="%5$s" stroke="#155cb5" stroke-width="2.5"/>\
            <path d="M%3$sh0" stroke="#1a7f37" stroke-width="12"/>\
            <path d="M%4$sh0" stroke="#b5152b" stroke-width="12" stroke-linecap="square"/></svg>""",
                WIDTH,
                HEIGHT,
                pixel.apply(pickup),
                pixel.apply(destination),
                way.stream().map(pixel).collect(Collectors.joining(" ")));
        return "data:image/svg+xml;base64,"
                + Base64.getEncoder().encodeToString(svg.getBytes(StandardCharsets.US_ASCII));
    }

    private static List<Position> thinned(List<TrackPoint> points) {
        int shown = Math.min(points.size(), MOST_POINTS);
        return IntStream.range(0, shown)
                .mapToObj(i -> points.get(i * (points.size() - 1) / Math.max(1, shown - 1))
                        .position())
                .toList();
    }

    /** Centres the positions, with a metre as long eastward as northward. */
    private static Function<Position, String> fitting(List<Position> all) {
        DoubleSummaryStatistics lng = all.stream().mapToDouble(Position::lng).summaryStatistics();
        DoubleSummaryStatistics lat = all.stream().mapToDouble(Position::lat).summaryStatistics();
        double narrowing = Math.cos(Math.toRadians(lat.getMax()));
        double degreesAPixel = Math.max(
                1e-6,
                Math.max(
                        (lng.getMax() - lng.getMin()) * narrowing / (WIDTH - 2 * MARGIN),
                        (lat.getMax() - lat.getMin()) / (HEIGHT - 2 * MARGIN)));
        return at -> Math.round(WIDTH / 2.0 + (at.lng() - middle(lng)) * narrowing / degreesAPixel) + ","
                + Math.round(HEIGHT / 2.0 - (at.lat() - middle(lat)) / degreesAPixel);
    }

    private static double middle(DoubleSummaryStatistics range) {
        return (range.getMin() + range.getMax()) / 2;
    }
}
