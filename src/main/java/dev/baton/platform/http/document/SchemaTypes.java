package dev.baton.platform.http.document;

import com.fasterxml.jackson.databind.JavaType;
import com.fasterxml.jackson.databind.type.TypeFactory;
import io.swagger.v3.core.converter.AnnotatedType;
import io.swagger.v3.core.converter.ModelConverter;
import io.swagger.v3.core.converter.ModelConverterContext;
import io.swagger.v3.oas.models.media.Schema;
import java.util.Iterator;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;
import org.springframework.util.Assert;

/** Notes which record or enum each schema was made from. */
@Component
class SchemaTypes implements ModelConverter {
    private final Map<String, JavaType> byName = new ConcurrentHashMap<>();

    @Override
    public @Nullable Schema<?> resolve(
            AnnotatedType annotated, ModelConverterContext context, Iterator<ModelConverter> chain) {
        Schema<?> schema = chain.next().resolve(annotated, context, chain);
        JavaType type = TypeFactory.defaultInstance().constructType(annotated.getType());
        if (schema != null && (type.isRecordType() || type.isEnumType())) {
            if (schema.get$ref() != null) {
                note(schema.get$ref().substring(Schemas.PREFIX.length()), type);
            } else if (schema.getName() != null
                    && schema.equals(context.getDefinedModels().get(schema.getName()))) {
                note(schema.getName(), type);
            }
        }
        return schema;
    }

    /** Swagger would silently describe both types by one of them. */
    private void note(String name, JavaType type) {
        JavaType other = byName.putIfAbsent(name, type);
        Assert.state(
                other == null || other.equals(type),
                () -> "%s and %s are both called %s. Give one a @Schema(name)".formatted(type, other, name));
    }

    Optional<JavaType> recordOf(String name) {
        return Optional.ofNullable(byName.get(name)).filter(JavaType::isRecordType);
    }
}
