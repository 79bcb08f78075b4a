package dev.baton.core;

import java.io.Serializable;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A rejected request. It is an exception so that it rolls back the whole transaction from inside a delegate. It has no
 * stack trace because it is an expected response, not a bug.
 */
public final class Refusal extends RuntimeException {

    private static final long serialVersionUID = 1;
    private static final int MOST_FAULTS = 20;

    /** {@code limit} is a number in the message, which a screen may want to show in another unit. */
    public record Fault(
            String field, Bilingual message, @Nullable Long limit) implements Serializable {
        public Fault(String field, Bilingual message) {
            this(field, message, null);
        }
    }

    private final Code code;
    private final Bilingual detail;
    private final List<Fault> faults;
    private final @Nullable String orderStatus;

    Refusal(Code code, Bilingual detail, List<Fault> faults, @Nullable String orderStatus) {
        super(code.name(), null, false, false);
        this.code = code;
        this.detail = detail;
        this.faults = faults;
        this.orderStatus = orderStatus;
    }

    public static Refusal invalid(String field, String zh, String en, Object... arguments) {
        return invalid(field, new Bilingual(zh, en).with(arguments));
    }

    public static Refusal invalid(String field, Bilingual why) {
        return invalid(List.of(new Fault(field, why)));
    }

    public static Refusal invalid(List<Fault> faults) {
        Fault first = faults.get(0);
        var detail = new Bilingual("请求有误：%s %s", "Invalid request: %s %s").with(first.field(), first.message());
        return new Refusal(
                Code.INVALID_REQUEST, detail, faults.stream().limit(MOST_FAULTS).toList(), null);
    }

    public static Refusal forbidden() {
        return Code.FORBIDDEN.because("您的身份无权执行此操作", "Your role may not do this");
    }

    /** For {@code ifPresent} on a rule's answer. */
    @SuppressWarnings("DoNotCallSuggester") // It is called for the throw.
    public void raise() {
        throw this;
    }

    public Refusal at(Enum<?> status) {
        return new Refusal(code, detail, faults, status.name());
    }

    public Code code() {
        return code;
    }

    public Bilingual detail() {
        return detail;
    }

    public List<Fault> faults() {
        return faults;
    }

    public @Nullable String orderStatus() {
        return orderStatus;
    }
}
