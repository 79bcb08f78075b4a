package dev.baton.money.payment.charge;

import dev.baton.core.OrderNo;
import dev.baton.core.TypedInput;
import org.jspecify.annotations.Nullable;

/** Reads the {@code chargeNo} of a request or a callback. */
public final class ChargeNumbers {
    private ChargeNumbers() {}

    /** Null for the order's first payment, which has the order's own number. */
    public static @Nullable String read(@Nullable String typed, OrderNo orderNo) {
        return typed == null || TypedInput.same(typed, orderNo.value()) ? null : TypedInput.fold(typed);
    }
}
