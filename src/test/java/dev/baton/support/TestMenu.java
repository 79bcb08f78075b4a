package dev.baton.support;

import static dev.baton.sample.client.Client.json;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.baton.sample.client.Reply;
import dev.baton.sample.client.Shop;
import java.util.List;

/** A shop on a town's campus, with noodles at 12 yuan that come in two sizes, and soy milk at 3. */
public record TestMenu(Town town, Shop shop) {

    public static TestMenu open(Town town) {
        var menu = new TestMenu(town, town.openShop().change("campusIds", List.of(town.campus), "address", "一楼"));
        menu.put(
                        "noodles",
                        "name",
                        "牛肉面",
                        "priceFen",
                        1200,
                        "category",
                        "面食",
                        "options",
                        List.of(
                                json("id", "small", "group", "份量", "name", "小份"),
                                json("id", "large", "group", "份量", "name", "大份", "priceFen", 200),
                                json("id", "egg", "name", "加蛋", "priceFen", 150)))
                .ok();
        menu.put("milk", "name", "豆浆", "priceFen", 300).ok();
        return menu;
    }

    public Town.Person merchant() {
        return new Town.Person(shop.id(), shop.client());
    }

    public String path() {
        return "/merchants/" + shop.id();
    }

    public Reply put(String dishId, Object... fields) {
        return shop.client().put(path() + "/dishes/" + dishId, json(fields));
    }

    public static ObjectNode item(String dishId, int quantity, String... optionIds) {
        return json("dishId", dishId, "quantity", quantity, "optionIds", List.of(optionIds));
    }

    public ObjectNode cart(ObjectNode... items) {
        ObjectNode order = town.errand().put("type", "ERRAND").put("merchantId", shop.id());
        order.putArray("items").addAll(List.of(items));
        return order.without(List.of("pickupPoint", "parcelCount", "pickupCode"));
    }

    public Reply order(ObjectNode... items) {
        return town.customer.client().post("/errands", cart(items));
    }

    public TestErrand placed(ObjectNode... items) {
        return town.placed(cart(items));
    }

    /** As customers see it. */
    public JsonNode dish(String dishId) {
        return town.customer.get("/shops/" + shop.id() + "/menu").ok().list("items").stream()
                .filter(dish -> dish.path("dishId").asText().equals(dishId))
                .findAny()
                .orElseThrow();
    }
}
