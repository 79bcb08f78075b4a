/** The way into a running process, and what is kept while one is stopped. */
@NullMarked
package dev.baton.platform.engine.correlation;

import org.jspecify.annotations.NullMarked;
