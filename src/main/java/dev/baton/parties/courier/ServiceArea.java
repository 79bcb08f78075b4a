package dev.baton.parties.courier;

import dev.baton.core.Refusal;
import org.springframework.boot.context.properties.ConfigurationProperties;

/**
 * The operator's service area as a bounding box in degrees. It is used to catch positions that are clearly mistakes.
 */
@ConfigurationProperties("baton.service-area")
public record ServiceArea(double west, double east, double south, double north) {

    public Position require(String field, Position position) {
        if (contains(position)) {
            return position;
        }
        throw contains(position.lat(), position.lng())
                ? Refusal.invalid(
                        field, "不在服务范围内：lng 与 lat 可能写反了", "is outside the service area: lng and lat look swapped")
                : Refusal.invalid(field, "不在服务范围内", "is outside the service area");
    }

    public boolean contains(Position position) {
        return contains(position.lng(), position.lat());
    }

    private boolean contains(double x, double y) {
        return x >= west && x <= east && y >= south && y <= north;
    }
}
