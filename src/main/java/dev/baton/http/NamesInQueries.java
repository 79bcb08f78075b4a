package dev.baton.http;

import dev.baton.core.BadValue;
import dev.baton.core.Fields;
import dev.baton.core.Typing;
import java.util.List;
import org.springframework.core.convert.converter.Converter;
import org.springframework.core.convert.converter.ConverterFactory;

/** Reads {@code ?status=unknown} as UNKNOWN, and lists the choices where it is none of them. */
final class NamesInQueries implements ConverterFactory<String, Enum<?>> {

    @Override
    public <T extends Enum<?>> Converter<String, T> getConverter(Class<T> type) {
        List<T> constants = List.of(type.getEnumConstants());
        return typed -> typed.isBlank()
                ? null
                : constants.stream()
                        .filter(constant -> Typing.same(constant.name(), typed))
                        .findFirst()
                        .orElseThrow(() -> new BadValue(
                                Fields.oneOf(constants.stream().map(Enum::name).toList())));
    }
}
