package dev.baton.platform.engine.worker;

import java.util.List;

/**
 * One of the operator's programs.
 *
 * @param id what it calls itself
 * @param keyName the name of its service key, for the order's log
 * @param topics those of its key
 */
public record Worker(String id, String keyName, List<String> topics) {}
