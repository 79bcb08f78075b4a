package dev.baton.platform.http.input;

import dev.baton.core.BadValue;
import dev.baton.core.Id;
import dev.baton.core.OrderNo;
import dev.baton.core.Phone;
import dev.baton.core.TypedInput;
import dev.baton.platform.support.Fields;
import dev.baton.platform.support.Paging;
import dev.baton.platform.support.RouteArgument;
import java.beans.PropertyEditorSupport;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.function.Function;
import org.springframework.context.annotation.Bean;
import org.springframework.core.convert.converter.Converter;
import org.springframework.core.convert.converter.ConverterFactory;
import org.springframework.format.FormatterRegistry;
import org.springframework.web.bind.WebDataBinder;
import org.springframework.web.bind.annotation.ControllerAdvice;
import org.springframework.web.bind.annotation.InitBinder;
import org.springframework.web.servlet.config.annotation.WebMvcConfigurer;

/**
 * Parses query parameters and path segments like body fields: case and character width are ignored, and a blank value
 * counts as absent.
 */
@ControllerAdvice
class QueryReading implements WebMvcConfigurer {

    @InitBinder
    void plainText(WebDataBinder binder) {
        // Only a record's own components, so that a name such as status.x is ignored and is no path to follow.
        binder.setDeclarativeBinding(true);
        binder.registerCustomEditor(String.class, new PropertyEditorSupport() {
            @Override
            public void setAsText(String typed) {
                setValue(TextReading.clean(typed));
            }
        });
    }

    @Override
    public void addFormatters(FormatterRegistry formats) {
        formats.addConverter(String.class, Id.class, unlessBlank(Id::new));
        formats.addConverter(String.class, OrderNo.class, unlessBlank(OrderNo::new));
        formats.addConverter(String.class, Phone.class, unlessBlank(Phone::new));
        formats.addConverter(String.class, LocalDate.class, unlessBlank(DayReader::parse));
        formats.addConverter(
                String.class, Instant.class, unlessBlank(typed -> new TimeReader().parse(TypedInput.tidy(typed))));
        formats.addConverterFactory(new ConverterFactory<String, Enum<?>>() {
            @Override
            public <T extends Enum<?>> Converter<String, T> getConverter(Class<T> type) {
                return unlessBlank(typed -> constant(List.of(type.getEnumConstants()), typed));
            }
        });
    }

    private static <T> Converter<String, T> unlessBlank(Function<String, T> type) {
        return typed -> TypedInput.fold(typed).isEmpty() ? null : type.apply(typed);
    }

    private static <T extends Enum<?>> T constant(List<T> constants, String typed) {
        return constants.stream()
                .filter(constant -> TypedInput.same(constant.name(), typed))
                .findFirst()
                .orElseThrow(() -> new BadValue(
                        Fields.oneOf(constants.stream().map(Enum::name).toList())));
    }

    @Bean
    static RouteArgument<Paging> pagingArgument() {
        return new RouteArgument<>(
                Paging.class, request -> Paging.of(request.getParameter("after"), request.getParameter("limit")));
    }
}
