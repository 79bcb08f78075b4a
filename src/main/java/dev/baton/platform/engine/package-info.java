/** Configures and hardens Camunda, and wraps it in an API that exposes no Camunda types. */
@NullMarked
package dev.baton.platform.engine;

import org.jspecify.annotations.NullMarked;
