package dev.baton.platform.engine.diagram.table;

import dev.baton.core.Fen;
import java.util.List;

/** One line that the operator's table adds to an errand's fee. */
public record Surcharge(String label, Fen amountFen) {

    public static Fen total(List<Surcharge> lines) {
        return Fen.sum(lines.stream().map(Surcharge::amountFen));
    }
}
