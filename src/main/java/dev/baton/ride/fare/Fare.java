package dev.baton.ride.fare;

import dev.baton.core.Fen;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.List;
import java.util.stream.Stream;

/** An itemised fare. It has no line of zero. */
public record Fare(List<Line> lines) {
    @Schema(name = "FareLineKind")
    public enum Kind {
        BASE,
        DISTANCE,
        WAITING,
        EXTRAS,
        ADJUSTMENT
    }

    /** Only an adjustment can be negative. */
    @Schema(name = "FareLine")
    public record Line(Kind kind, Fen amountFen) {}

    public Fare {
        lines = lines.stream().filter(line -> !line.amountFen().isZero()).toList();
    }

    public Fen total() {
        return Fen.sum(lines.stream().map(Line::amountFen));
    }

    /** With the one adjustment that brings it to this total. */
    public Fare adjustedTo(Fen total) {
        var priced = new Fare(
                lines.stream().filter(line -> line.kind() != Kind.ADJUSTMENT).toList());
        return new Fare(Stream.concat(
                        priced.lines().stream(), Stream.of(new Line(Kind.ADJUSTMENT, total.minus(priced.total()))))
                .toList());
    }

    /** The driver advanced the extras, so they bear no commission. The commission is rounded down. */
    public Fen driversShare(int commissionBps) {
        Fen extras = Fen.sum(
                lines.stream().filter(line -> line.kind() == Kind.EXTRAS).map(Line::amountFen));
        return total().minus(total().beyond(extras).share(commissionBps));
    }
}
