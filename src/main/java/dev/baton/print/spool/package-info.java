/** Takes waiting tickets to their printers, and follows how each printer is doing. */
@NullMarked
package dev.baton.print.spool;

import org.jspecify.annotations.NullMarked;
