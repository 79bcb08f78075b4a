/** The operator's own diagrams: reading them, checking them against Baton's, and preparing them for the engine. */
@NullMarked
package dev.baton.platform.engine.diagram;

import org.jspecify.annotations.NullMarked;
