package dev.baton.platform.engine.diagram;

import dev.baton.core.TypedInput;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What an operator's gateways, tables and workers may know. Running orders read these names, so never remove one. */
public enum Fact {
    AMOUNT_FEN("amountFen", Kind.NUMBER, Facts::amountFen, "errand ride"),
    GOODS_FEN("goodsFen", Kind.NUMBER, Facts::goodsFen, "errand surcharges"),
    CAMPUS_ID("campusId", Kind.ID, Facts::campusId, "errand surcharges"),
    BUILDING_ID("buildingId", Kind.ID, Facts::buildingId, "errand surcharges"),
    CUSTOMER_ID("customerId", Kind.ID, Facts::customerId, "errand ride surcharges"),
    MERCHANT_ID("merchantId", Kind.ID, Facts::merchantId, "errand print surcharges"),
    TYPE("type", Kind.WORD, Facts::type, "errand surcharges", "PICKUP", "BUY", "ERRAND"),
    SIZE("size", Kind.WORD, Facts::size, "errand surcharges", "SMALL", "MEDIUM", "LARGE"),
    PARCEL_COUNT("parcelCount", Kind.NUMBER, Facts::parcelCount, "errand surcharges"),
    HOUR("hour", Kind.NUMBER, facts -> facts.time().getHour(), "errand ride print surcharges"),
    WEEKDAY("weekday", Kind.NUMBER, facts -> facts.time().getDayOfWeek().getValue(), "errand ride print surcharges"),
    STARS("stars", Kind.NUMBER, Facts::stars, "errand ride"),
    CONDITION("condition", Kind.WORD, Facts::condition, "errand surcharges");

    public enum Kind {
        NUMBER,
        ID,
        /** Always in capitals. */
        WORD
    }

    public final String key;
    public final Kind kind;

    @SuppressWarnings("ImmutableEnumChecker")
    private final Function<Facts, Object> reader;

    @SuppressWarnings("ImmutableEnumChecker")
    private final List<String> scopes;

    @SuppressWarnings("ImmutableEnumChecker")
    private final List<String> choices;

    Fact(String key, Kind kind, Function<Facts, Object> reader, String scopes, String... choices) {
        this.key = key;
        this.kind = kind;
        this.reader = reader;
        this.scopes = List.of(scopes.split(" "));
        this.choices = List.of(choices);
    }

    /** @param scope errand, ride, print or surcharges */
    public static List<Fact> in(String scope) {
        return Stream.of(values()).filter(fact -> fact.scopes.contains(scope)).toList();
    }

    public static Optional<Fact> named(String key) {
        return Stream.of(values()).filter(fact -> fact.key.equals(key)).findAny();
    }

    public static String list(List<Fact> facts, String prefix) {
        return facts.stream().map(fact -> prefix + fact.key).sorted().collect(Collectors.joining(", "));
    }

    public Object of(Facts facts) {
        return reader.apply(facts);
    }

    /** Empty if it can have any value. */
    public List<String> choices() {
        return choices;
    }

    /** In a table, as anywhere else in Baton. */
    public boolean ignoresCase() {
        return kind == Kind.WORD || this == CAMPUS_ID || this == BUILDING_ID;
    }

    public boolean canBe(String text) {
        return choices.isEmpty() ? kind == Kind.ID || text.equals(TypedInput.fold(text)) : choices.contains(text);
    }
}
