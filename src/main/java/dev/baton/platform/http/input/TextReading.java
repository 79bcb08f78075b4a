package dev.baton.platform.http.input;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.databind.BeanDescription;
import com.fasterxml.jackson.databind.DeserializationConfig;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.JavaType;
import com.fasterxml.jackson.databind.JsonDeserializer;
import com.fasterxml.jackson.databind.deser.std.StringDeserializer;
import com.fasterxml.jackson.databind.module.SimpleDeserializers;
import com.fasterxml.jackson.databind.module.SimpleModule;
import dev.baton.core.BadValue;
import dev.baton.core.Scalar;
import dev.baton.core.TypedInput;
import java.io.IOException;
import org.jspecify.annotations.Nullable;
import org.springframework.core.ResolvableType;
import org.springframework.core.convert.support.DefaultConversionService;

/** Validates and trims JSON strings, both plain ones and those that become string-based value types. */
final class TextReading extends SimpleModule {

    private static final long serialVersionUID = 1;

    TextReading() {
        setDeserializers(new SimpleDeserializers() {
            @Override
            public @Nullable JsonDeserializer<?> findBeanDeserializer(
                    JavaType type, DeserializationConfig config, BeanDescription bean) {
                boolean textual = type.hasRawClass(String.class)
                        || ResolvableType.forClass(Scalar.class, type.getRawClass())
                                        .resolveGeneric()
                                == String.class;
                return textual ? new Reader(type.getRawClass()) : null;
            }
        });
    }

    /** Trims the text. Returns null if it is blank, so that the field counts as absent. */
    static @Nullable String clean(String typed) {
        if (!TypedInput.isText(typed)) {
            throw new BadValue("不能含有控制字符", "must not contain control characters");
        }
        return TypedInput.fold(typed).isEmpty() ? null : typed.strip();
    }

    private static final class Reader extends JsonDeserializer<Object> {

        private final Class<?> type;

        Reader(Class<?> type) {
            this.type = type;
        }

        @Override
        public @Nullable Object deserialize(JsonParser json, DeserializationContext context) throws IOException {
            return DefaultConversionService.getSharedInstance()
                    .convert(clean(StringDeserializer.instance.deserialize(json, context)), type);
        }
    }
}
