package dev.baton.platform.http.input;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.databind.BeanDescription;
import com.fasterxml.jackson.databind.BeanProperty;
import com.fasterxml.jackson.databind.DeserializationConfig;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.JavaType;
import com.fasterxml.jackson.databind.JsonDeserializer;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.deser.BeanDeserializerModifier;
import com.fasterxml.jackson.databind.deser.ContextualDeserializer;
import com.fasterxml.jackson.databind.module.SimpleModule;
import com.fasterxml.jackson.databind.type.CollectionType;
import dev.baton.core.BadValue;
import jakarta.validation.constraints.Size;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Stops deserialising a list at its {@link Size} limit, so that an overlong one is refused without parsing the
 * remaining elements.
 */
final class BoundedLists extends JsonDeserializer<List<@Nullable Object>> implements ContextualDeserializer {
    private final JavaType elementType;
    private final @Nullable Size size;

    private BoundedLists(JavaType elementType, @Nullable Size size) {
        this.elementType = elementType;
        this.size = size;
    }

    static SimpleModule module() {
        var module = new SimpleModule(BoundedLists.class.getName());
        module.setDeserializerModifier(new BeanDeserializerModifier() {
            @Override
            public JsonDeserializer<?> modifyCollectionDeserializer(
                    DeserializationConfig config,
                    CollectionType type,
                    BeanDescription bean,
                    JsonDeserializer<?> usual) {
                return type.isTypeOrSubTypeOf(List.class) ? new BoundedLists(type.getContentType(), null) : usual;
            }
        });
        return module;
    }

    @Override
    public JsonDeserializer<?> createContextual(DeserializationContext context, @Nullable BeanProperty property) {
        return new BoundedLists(elementType, property == null ? null : property.getAnnotation(Size.class));
    }

    @Override
    public List<@Nullable Object> deserialize(JsonParser json, DeserializationContext context) throws IOException {
        if (!json.isExpectedStartArrayToken()) {
            return context.reportInputMismatch(List.class, "Expected an array");
        }
        var list = new ArrayList<@Nullable Object>();
        while (json.nextToken() != JsonToken.END_ARRAY) {
            if (size != null && list.size() == size.max()) {
                throw new BadValue("最多 %s 项".formatted(size.max()), "must have at most %s items".formatted(size.max()));
            }
            try {
                list.add(json.hasToken(JsonToken.VALUE_NULL) ? null : context.readValue(json, elementType));
            } catch (JsonMappingException | BadValue bad) {
                throw JsonMappingException.wrapWithPath(bad, list, list.size());
            }
        }
        return list;
    }
}
