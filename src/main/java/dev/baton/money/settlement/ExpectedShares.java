package dev.baton.money.settlement;

import dev.baton.core.Fen;
import dev.baton.order.Order;

/** What the parties of an open order will get if it completes. Only errands are paid before they complete. */
public interface ExpectedShares {
    Fen of(Order order, Liable party);
}
