package dev.baton.support;

import java.util.List;

/** DMN files from a few lines of text: a header and rows, with cells between bars and the outputs last. */
public final class Tables {

    private Tables() {}

    public static String surcharges(String inputs, String... rows) {
        return of("surcharges", "COLLECT", inputs, List.of("label", "amountFen"), rows);
    }

    public static String choice(String id, String hitPolicy, String inputs, String... rows) {
        return of(id, hitPolicy, inputs, List.of("result"), rows);
    }

    /** Every column has the type that the Modeler gives a new one. */
    private static String of(String id, String hitPolicy, String inputs, List<String> outputs, String... rows) {
        var xml = new StringBuilder();
        String[] facts = inputs.split("\\|", -1);
        for (int i = 0; i < facts.length; i++) {
            xml.append(
                    "<input id='in%d'><inputExpression id='fact%1$d' typeRef='string'><text>%s</text></inputExpression></input>"
                            .formatted(i, facts[i]));
        }
        outputs.forEach(name -> xml.append("<output id='out_%s' name='%1$s' typeRef='string'/>".formatted(name)));
        for (int row = 0; row < rows.length; row++) {
            String[] cells = rows[row].split("\\|", -1);
            xml.append("<rule id='row%d'>".formatted(row));
            for (int i = 0; i < cells.length; i++) {
                xml.append("<%s id='cell%d_%d'><text><![CDATA[%s]]></text></%1$s>"
                        .formatted(
                                i < facts.length ? "inputEntry" : "outputEntry", row, i, cells[i].replace('\'', '"')));
            }
            xml.append("</rule>");
        }
        return """
                <definitions xmlns="https://www.omg.org/spec/DMN/20191111/MODEL/" id="all" name="all" namespace="own">
                <decision id="%s" name="Table"><decisionTable id="table" hitPolicy="%s">%s</decisionTable></decision></definitions>""".formatted(id, hitPolicy, xml);
    }
}
