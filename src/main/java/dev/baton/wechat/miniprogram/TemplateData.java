package dev.baton.wechat.miniprogram;

import dev.baton.core.OrderNo;
import java.time.OffsetDateTime;
import java.time.format.DateTimeFormatter;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Fits values to a template's keys. A key is a type and a number, and WeChat refuses a whole message over one value.
 */
final class TemplateData {

    record Value(String value) {}

    private TemplateData() {}

    static Map<String, Value> of(MiniProgramAccount.Template template, OrderNo orderNo, News news, OffsetDateTime at) {
        var data = new HashMap<String, Value>();
        Stream.ofNullable(template.orderNoField()).forEach(key -> data.put(key, new Value(fit(key, orderNo))));
        Stream.ofNullable(template.newsField())
                .forEach(key -> data.put(
                        key, new Value(typeOf(key).matches("phrase|name|short_thing") ? news.phrase : news.text)));
        Stream.ofNullable(template.timeField())
                .forEach(key -> data.put(
                        key,
                        new Value(at.format(DateTimeFormatter.ofPattern(
                                typeOf(key).equals("date") ? "yyyy年M月d日 HH:mm" : "HH:mm")))));
        return data;
    }

    /** Keeps the end of a long number, which is what tells one order from another. */
    private static String fit(String key, OrderNo orderNo) {
        String number = typeOf(key).equals("number") ? orderNo.value().replaceAll("\\D", "") : orderNo.value();
        return number.substring(Math.max(0, number.length() - longestFor(key)));
    }

    private static int longestFor(String key) {
        return switch (typeOf(key)) {
            case "short_thing" -> 5;
            case "thing" -> 20;
            default -> 32;
        };
    }

    private static String typeOf(String key) {
        return key.replaceFirst("\\d+$", "");
    }
}
