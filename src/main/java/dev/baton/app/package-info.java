/** Serves the apps, and what they need of several features at once. */
@NullMarked
package dev.baton.app;

import org.jspecify.annotations.NullMarked;
