package dev.baton.platform.http.input;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JavaType;
import com.fasterxml.jackson.databind.JsonSerializer;
import com.fasterxml.jackson.databind.SerializerProvider;
import com.fasterxml.jackson.databind.deser.DeserializationProblemHandler;
import com.fasterxml.jackson.databind.jsontype.TypeIdResolver;
import dev.baton.core.Bilingual;
import dev.baton.core.TypedInput;
import dev.baton.platform.support.BusinessZone;
import dev.baton.platform.support.SealedTypes;
import java.io.IOException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.autoconfigure.jackson.Jackson2ObjectMapperBuilderCustomizer;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.context.i18n.LocaleContextHolder;

/** Configures the API's JSON: lenient about case, character width and spaces, strict about ambiguous values. */
@Configuration
class JsonConventions {

    private static final int MAX_DEPTH = 32;

    @Bean
    Jackson2ObjectMapperBuilderCustomizer wireFormat(BusinessZone zone) {
        return builder -> builder.featuresToEnable(
                        JsonParser.Feature.STRICT_DUPLICATE_DETECTION,
                        DeserializationFeature.FAIL_ON_TRAILING_TOKENS,
                        DeserializationFeature.FAIL_ON_NUMBERS_FOR_ENUMS)
                .featuresToDisable(DeserializationFeature.ACCEPT_FLOAT_AS_INT)
                .modulesToInstall(
                        modules -> modules.addAll(List.of(new TextReading(), new SealedTypes(), BoundedLists.module())))
                .deserializerByType(Instant.class, new TimeReader())
                .deserializerByType(LocalDate.class, new DayReader())
                .serializerByType(
                        Instant.class,
                        asString((Instant at) -> DateTimeFormatter.ISO_OFFSET_DATE_TIME.format(zone.local(at))))
                .serializerByType(
                        Bilingual.class, asString((Bilingual text) -> text.in(LocaleContextHolder.getLocale())))
                .postConfigurer(mapper -> mapper.addHandler(new NamesAsTyped())
                        .addHandler(new IgnoredInput.Fields())
                        .getFactory()
                        .setStreamReadConstraints(StreamReadConstraints.builder()
                                .maxNestingDepth(MAX_DEPTH)
                                .build()));
    }

    private static <T> JsonSerializer<T> asString(Function<T, String> text) {
        return new JsonSerializer<>() {
            @Override
            public void serialize(T value, JsonGenerator json, SerializerProvider provider) throws IOException {
                json.writeString(text.apply(value));
            }
        };
    }

    /** Reads " deliver " as DELIVER, for enum values and message names alike, and "８０．５" as 80.5. */
    private static final class NamesAsTyped extends DeserializationProblemHandler {

        @Override
        public Object handleWeirdStringValue(
                DeserializationContext context, Class<?> type, String typed, String failure) {
            String plain = TypedInput.tidy(typed);
            if (type == Double.class && plain.matches("-?[0-9]+(\\.[0-9]+)?")) {
                return Double.valueOf(plain);
            }
            return Stream.ofNullable(type.getEnumConstants())
                    .<Object>flatMap(Arrays::stream)
                    .filter(constant -> TypedInput.same(constant.toString(), typed))
                    .findFirst()
                    .orElse(NOT_HANDLED);
        }

        @Override
        public @Nullable JavaType handleUnknownTypeId(
                DeserializationContext context, JavaType base, String typed, TypeIdResolver names, String failure)
                throws IOException {
            return names.typeFromId(context, TypedInput.fold(typed));
        }
    }
}
