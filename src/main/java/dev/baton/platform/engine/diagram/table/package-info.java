/** The operator's DMN tables: checking that they are data, and evaluating them. */
@NullMarked
package dev.baton.platform.engine.diagram.table;

import org.jspecify.annotations.NullMarked;
