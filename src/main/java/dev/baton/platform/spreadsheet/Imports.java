package dev.baton.platform.spreadsheet;

import static java.util.Objects.requireNonNullElse;

import dev.baton.core.Bilingual;
import dev.baton.core.Code;
import jakarta.servlet.http.HttpServletRequest;
import org.jspecify.annotations.Nullable;

/** What every import has: a preview, counts, and the rows that it has rejected. */
public final class Imports {

    public static final int MOST_NAMED = 1_000;

    public record Rejected(int row, Bilingual message) {}

    /**
     * {@code updated} counts the rows that were known already, and {@code unchanged} those of them that are the same.
     */
    public record Counts(int created, int updated, int unchanged) {}

    private Imports() {}

    /** A {@code ?dryRun} without a value counts too, so that it does not import. */
    public static boolean isPreview(@Nullable Boolean dryRun, HttpServletRequest request) {
        return requireNonNullElse(dryRun, request.getParameter("dryRun") != null);
    }

    /** @param seen the version of the preview, if there was one */
    public static void requireAsPreviewed(@Nullable String seen, String version) {
        if (seen != null && !seen.equals(version)) {
            throw Code.OUT_OF_ORDER.because(
                    "文件或已有的记录在预览之后有变化，请重新预览",
                    "The file or what is stored has changed since the preview. Preview it again");
        }
    }
}
