package dev.baton.platform.http.input;

import com.fasterxml.jackson.annotation.JsonTypeInfo;
import com.fasterxml.jackson.core.exc.InputCoercionException;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.exc.InvalidTypeIdException;
import com.fasterxml.jackson.databind.exc.MismatchedInputException;
import dev.baton.core.BadValue;
import dev.baton.core.Bilingual;
import dev.baton.core.Refusal;
import dev.baton.platform.support.Fields;
import dev.baton.platform.support.SealedTypes;
import jakarta.validation.ConstraintViolation;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import java.lang.annotation.Annotation;
import java.util.Collection;
import java.util.Comparator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.core.NestedExceptionUtils;

/** Says which field of a body is wrong, and how. Never quotes the value, which may be a secret. */
public final class Faults {

    public static final String BODY = "body";

    private Faults() {}

    public static Refusal of(Collection<? extends ConstraintViolation<?>> violations) {
        return Refusal.invalid(violations.stream()
                .map(violation -> new Refusal.Fault(field(violation), why(violation), limit(violation)))
                .sorted(Comparator.comparing(Refusal.Fault::field))
                .toList());
    }

    public static Refusal unreadable(@Nullable Throwable failure) {
        if (failure instanceof InvalidTypeIdException unknown) {
            Class<?> base = unknown.getBaseType().getRawClass();
            Stream<String> names = SealedTypes.kindsOf(base).stream().map(SealedTypes::nameOf);
            return Refusal.invalid(base.getAnnotation(JsonTypeInfo.class).property(), oneOf(names));
        }
        if (failure instanceof JsonMappingException mapping
                && !mapping.getPath().isEmpty()) {
            if (NestedExceptionUtils.getMostSpecificCause(mapping) instanceof BadValue bad) {
                return Refusal.invalid(field(mapping), bad.why());
            }
            if (mapping instanceof MismatchedInputException mismatch) {
                return Refusal.invalid(field(mapping), expected(mismatch.getTargetType()));
            }
            if (mapping.getCause() instanceof InputCoercionException) {
                return Refusal.invalid(field(mapping), "数值超出范围", "is out of range");
            }
        }
        return Refusal.invalid(
                BODY,
                "须为一个完整的 JSON 对象（UTF-8，字段不重复）",
                "must be one well-formed JSON object in UTF-8, with no field twice");
    }

    private static String field(ConstraintViolation<?> violation) {
        return violation.getPropertyPath().toString().replace(".<list element>", "");
    }

    private static String field(JsonMappingException failure) {
        return failure.getPath().stream()
                .map(step -> step.getFieldName() == null ? "[" + step.getIndex() + "]" : "." + step.getFieldName())
                .collect(Collectors.joining())
                .replaceFirst("^\\.", "");
    }

    private static @Nullable Long limit(ConstraintViolation<?> violation) {
        return violation.getConstraintDescriptor().getAttributes().get("value") instanceof Long limit ? limit : null;
    }

    private static Bilingual why(ConstraintViolation<?> violation) {
        Annotation rule = violation.getConstraintDescriptor().getAnnotation();
        if (rule instanceof NotNull) {
            return Fields.REQUIRED;
        }
        if (rule instanceof Min min) {
            return new Bilingual("不能小于 %s", "must be at least %s").with(min.value());
        }
        if (rule instanceof Max max) {
            return new Bilingual("不能大于 %s", "must be at most %s").with(max.value());
        }
        if (rule instanceof Size size) {
            return new Bilingual("长度须在 %s 至 %s 之间", "must have a length from %s to %s").with(size.min(), size.max());
        }
        return new Bilingual("不能填写", "is not supported");
    }

    private static Bilingual expected(@Nullable Class<?> type) {
        if (type != null && type.isEnum()) {
            return oneOf(Stream.of(type.getEnumConstants()).map(Object::toString));
        }
        if (type == Integer.class || type == Long.class) {
            return new Bilingual("须为整数", "must be a whole number");
        }
        if (type == Double.class) {
            return new Bilingual("须为数字", "must be a number");
        }
        if (type == Boolean.class) {
            return new Bilingual("须为 true 或 false", "must be true or false");
        }
        return new Bilingual("类型不对", "is of the wrong JSON type");
    }

    private static Bilingual oneOf(Stream<String> names) {
        return Fields.oneOf(names.toList());
    }
}
