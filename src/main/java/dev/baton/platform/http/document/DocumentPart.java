package dev.baton.platform.http.document;

import io.swagger.v3.oas.models.OpenAPI;
import java.util.List;

/** A feature's addition to the OpenAPI document, for what its routes and records cannot say. */
public interface DocumentPart {
    /** Records that need a schema although no route names them. */
    default List<Class<?>> records() {
        return List.of();
    }

    /** Is called once each record's schema is complete. */
    void describe(OpenAPI document);
}
