package dev.baton.engine;

import dev.baton.core.OrderNo;

/** Published before a job or a person moves an order's process. Its listener takes the order's lock. */
public record EngineWillAct(OrderNo orderNo) {}
