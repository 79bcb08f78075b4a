package dev.baton.platform.spreadsheet;

import dev.baton.core.Bilingual;
import dev.baton.core.Code;
import dev.baton.core.Refusal;
import java.util.List;

/** A column of a list that people keep in a spreadsheet. */
public interface Column {

    /** The titles that people give it: the usual Chinese one, the field's name, and others. */
    List<String> headers();

    default Refusal fault(Bilingual why) {
        return Code.INVALID_REQUEST.because(
                "%s：%s", "%s: %s", new Bilingual(headers().get(0), headers().get(1)), why);
    }

    default Refusal fault(String zh, String en, Object... arguments) {
        return fault(new Bilingual(zh, en).with(arguments));
    }
}
