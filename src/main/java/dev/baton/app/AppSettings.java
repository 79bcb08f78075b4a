package dev.baton.app;

import static java.util.Objects.requireNonNullElse;

import dev.baton.core.Editable;
import dev.baton.core.Phone;
import dev.baton.core.Refusal;
import dev.baton.platform.support.ClearedFields;
import dev.baton.platform.support.Secrets;
import io.swagger.v3.oas.annotations.media.Schema;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import java.net.URI;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** How the operator's apps look, and where they are. */
public record AppSettings(
        String name,
        String colour,
        @Nullable String logo,
        @Nullable Phone helpPhone,
        @Nullable String terms,
        @Nullable URI url,
        @Nullable String mapKey)
        implements Editable {
    static final AppSettings DEFAULTS = new AppSettings("Baton", "#0a7d55", null, null, null, null, null);

    private static final Pattern COLOUR = Pattern.compile("#\\p{XDigit}{6}");
    private static final Pattern LOGO = Pattern.compile("data:image/(png|jpeg|webp);base64,[A-Za-z0-9+/=]+");
    private static final Pattern ORIGIN = Pattern.compile("https?://[A-Za-z0-9.-]+(:\\d{1,5})?");

    @Schema(example = """
    {"name": "东区跑腿", "colour": "#0a7d55", "helpPhone": "13800000000"}""")
    public record AppSettingsChange(
            @Nullable @Size(min = 1, max = 20) String name,

            @Schema(description = "Such as #0a7d55") @Nullable @Size(max = 7) String colour,

            @Schema(description = "A small PNG, JPEG or WebP as a data: address") @Nullable @Size(max = 60_000) String logo,

            @Nullable Phone helpPhone,
            @Nullable @Size(max = 20_000) String terms,

            @Schema(description = "Where phones reach Baton, such as https://baton.example. For links")
            @Nullable @Size(max = 200) String url,

            @Schema(description = "Of Tencent's location picker, for the web app") @Nullable @Size(max = 64) String mapKey,

            @Schema(description = "Fields to empty: logo, helpPhone, terms, url, mapKey")
            @Nullable @Size(max = ClearedFields.MOST) List<@NotNull @Size(max = 64) String> clear) {

        AppSettings onto(AppSettings old) {
            var cleared = ClearedFields.of(clear, "logo", "helpPhone", "terms", "url", "mapKey");
            String origin = url == null ? null : url.replaceFirst("(/app)?/*$", "");
            require("colour", colour, COLOUR, "须为 #0a7d55 这样的颜色", "must be a colour such as #0a7d55");
            require("logo", logo, LOGO, "须为 PNG、JPEG 或 WebP 图片", "must be a PNG, JPEG or WebP picture");
            require(
                    "url",
                    origin,
                    ORIGIN,
                    "须为 https://baton.example 这样的地址",
                    "must be an address such as https://baton.example");
            return new AppSettings(
                    requireNonNullElse(name, old.name()),
                    requireNonNullElse(colour, old.colour()),
                    cleared.valueOf("logo", logo, Optional.ofNullable(old.logo())),
                    cleared.valueOf("helpPhone", helpPhone, Optional.ofNullable(old.helpPhone())),
                    cleared.valueOf("terms", terms, Optional.ofNullable(old.terms())),
                    cleared.valueOf("url", origin == null ? null : URI.create(origin), Optional.ofNullable(old.url())),
                    cleared.valueOf("mapKey", mapKey, Optional.ofNullable(old.mapKey())));
        }

        private static void require(String field, @Nullable String sent, Pattern form, String zh, String en) {
            if (sent != null && !form.matcher(sent).matches()) {
                throw Refusal.invalid(field, zh, en);
            }
        }
    }

    /** The staff's log needs to show only that a long value has changed. */
    @Override
    public Object settings() {
        return new AppSettings(name, colour, inShort(logo), helpPhone, inShort(terms), url, mapKey);
    }

    private static @Nullable String inShort(@Nullable String value) {
        return value == null ? null : "#" + Secrets.sha256(value).substring(0, 8);
    }
}
