/** Staff accounts, and the guards on Cockpit and Tasklist. */
@NullMarked
package dev.baton.platform.engine.console;

import org.jspecify.annotations.NullMarked;
