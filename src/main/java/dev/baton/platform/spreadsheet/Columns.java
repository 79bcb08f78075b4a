package dev.baton.platform.spreadsheet;

import dev.baton.core.Bilingual;
import dev.baton.core.Refusal;
import dev.baton.core.TypedInput;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** What one kind of list looks like, such as a roster or a menu. */
public final class Columns<C extends Column> {

    final Bilingual noun;
    final Bilingual needed;
    final C key;
    final Pattern anothers;
    private final Map<String, C> byHeader;

    /**
     * @param noun what the list is called; in English, in the plural
     * @param needed names its columns, for a file that has no header
     * @param all first the one that every header must have
     * @param anothers finds a title that is about something else or an old value, as in 电话(紧急联系人)
     */
    public Columns(Bilingual noun, Bilingual needed, List<C> all, Pattern anothers) {
        this.noun = noun;
        this.needed = needed;
        this.key = all.get(0);
        this.anothers = anothers;
        this.byHeader = all.stream()
                .flatMap(column -> column.headers().stream().map(header -> Map.entry(TypedInput.fold(header), column)))
                .collect(Collectors.toUnmodifiableMap(Map.Entry::getKey, Map.Entry::getValue));
    }

    /** Ignores a "required" asterisk, a leading 是否 ("whether") and a hint in brackets. */
    public Optional<C> headed(String cell) {
        return anothers.matcher(cell).find()
                ? Optional.empty()
                : Optional.ofNullable(byHeader.get(TypedInput.fold(cell).replaceAll("\\(.*\\)|[*_:?-]|^\\*?是否", "")));
    }

    /** Says a refusal of a request's field with its column's title. */
    public Refusal inColumnsWords(Refusal refusal) {
        return refusal.faults().stream()
                .findFirst()
                .map(fault -> headed(fault.field()).orElseThrow().fault(fault.message()))
                .orElse(refusal);
    }
}
