package dev.baton.platform.support;

import com.fasterxml.jackson.annotation.JsonTypeInfo;
import com.fasterxml.jackson.annotation.JsonTypeName;
import com.fasterxml.jackson.databind.introspect.Annotated;
import com.fasterxml.jackson.databind.introspect.AnnotatedClass;
import com.fasterxml.jackson.databind.introspect.NopAnnotationIntrospector;
import com.fasterxml.jackson.databind.jsontype.NamedType;
import com.fasterxml.jackson.databind.module.SimpleModule;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Makes each record of a sealed interface one of its kinds in JSON, so that no second list of them is needed. */
public final class SealedTypes extends SimpleModule {
    private static final long serialVersionUID = 1;

    private static final ClassValue<String> NAMES = new ClassValue<>() {
        @Override
        protected String computeValue(Class<?> kind) {
            JsonTypeName given = kind.getAnnotation(JsonTypeName.class);
            return given != null
                    ? given.value()
                    : kind.getSimpleName().replaceAll("(?<=.)(?=[A-Z])", "_").toUpperCase(Locale.ROOT);
        }
    };

    /** Its {@link JsonTypeName}, or else its class's name: ReportProblem is REPORT_PROBLEM. */
    public static String nameOf(Class<?> kind) {
        return NAMES.get(kind);
    }

    /** In the order of the {@code permits} clause. Empty unless the type is sealed and names its kind in JSON. */
    public static List<Class<?>> kindsOf(Class<?> type) {
        return type.isSealed() && type.isAnnotationPresent(JsonTypeInfo.class)
                ? List.of(type.getPermittedSubclasses())
                : List.of();
    }

    @Override
    public void setupModule(SetupContext context) {
        context.insertAnnotationIntrospector(new Introspector());
    }

    private static final class Introspector extends NopAnnotationIntrospector {
        private static final long serialVersionUID = 1;

        @Override
        public @Nullable List<NamedType> findSubtypes(Annotated type) {
            List<Class<?>> kinds = type instanceof AnnotatedClass ? kindsOf(type.getRawType()) : List.of();
            return kinds.isEmpty()
                    ? null
                    : kinds.stream()
                            .map(kind -> new NamedType(kind, nameOf(kind)))
                            .toList();
        }

        @Override
        public @Nullable String findTypeName(AnnotatedClass type) {
            boolean isAKind = Stream.of(type.getRawType().getInterfaces())
                    .anyMatch(base -> !kindsOf(base).isEmpty());
            return isAKind ? nameOf(type.getRawType()) : null;
        }
    }
}
