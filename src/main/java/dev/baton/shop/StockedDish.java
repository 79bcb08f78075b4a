package dev.baton.shop;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.baton.core.Code;
import org.jspecify.annotations.Nullable;

/** A dish on one business day. {@code sold} includes the portions of orders that are not paid yet. */
public record StockedDish(@JsonUnwrapped Dish dish, int sold) {

    /** Null if there is no limit. */
    @JsonProperty
    public @Nullable Integer left() {
        if (dish.soldOut() || !dish.enabled()) {
            return 0;
        }
        return dish.dailyStock() == null ? null : Math.max(0, dish.dailyStock() - sold);
    }

    public void require(int quantity) {
        Integer left = left();
        if (left != null && left < quantity) {
            throw left == 0
                    ? Code.SOLD_OUT.because("%s 已售完", "%s is sold out", dish.name())
                    : Code.SOLD_OUT.because("%s 只剩 %s 份", "%s: only %s left", dish.name(), left);
        }
    }
}
