package dev.baton.parties.courier;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.databind.JsonNode;
import dev.baton.core.BadValue;
import dev.baton.core.TypedInput;

/**
 * GCJ-02 is the coordinate system of Chinese maps and the only one that Baton accepts. A point given in another system
 * would be about 500 metres off.
 */
public final class Gcj02 {
    public static final String LNG = "Longitude in GCJ-02, as from `wx.getLocation({type: 'gcj02'})`";
    public static final String LAT = "Latitude in GCJ-02";

    private Gcj02() {}

    /**
     * Refuses a point whose {@code type} names another coordinate system. Any other value, such as a map's place
     * category, is ignored.
     */
    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    static Gcj02 unlessAnother(JsonNode type) {
        if (TypedInput.fold(type.asText())
                .replaceAll("[-_]", "")
                .matches("WGS(19)?84.*|GPS|BD09.*|BAIDU|CGCS2000|EPSG:?[0-9]+")) {
            throw new BadValue(
                    "须为 GCJ-02 坐标；小程序请调用 wx.getLocation({type: 'gcj02'})",
                    "must be GCJ-02; in a mini-program call wx.getLocation({type: 'gcj02'})");
        }
        return new Gcj02();
    }
}
