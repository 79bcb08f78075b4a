package dev.baton.http;

import java.beans.PropertyEditorSupport;
import org.springframework.web.bind.WebDataBinder;
import org.springframework.web.bind.annotation.ControllerAdvice;
import org.springframework.web.bind.annotation.InitBinder;

/** Reads query parameters and path segments as {@link TextReading} reads a body. */
@ControllerAdvice
class QueryReading {

    @InitBinder
    void asTyped(WebDataBinder binder) {
        binder.registerCustomEditor(String.class, new PropertyEditorSupport() {
            @Override
            public void setAsText(String typed) {
                setValue(TextReading.clean(typed));
            }
        });
    }
}
