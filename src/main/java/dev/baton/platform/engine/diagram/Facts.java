package dev.baton.platform.engine.diagram;

import java.time.OffsetDateTime;

/**
 * The value of each {@link Fact} for one order or ticket. What it does not have is zero or empty text. Facts leave
 * Baton with an external task, so none may be a name, a phone, a room or anything that a customer has typed.
 *
 * @param time on the business zone's clock
 */
public record Facts(
        long amountFen,
        long goodsFen,
        String campusId,
        String buildingId,
        String customerId,
        String merchantId,
        String type,
        String size,
        int parcelCount,
        OffsetDateTime time,
        int stars,
        String condition) {}
