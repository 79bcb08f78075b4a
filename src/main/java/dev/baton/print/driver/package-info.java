/** Talks to printers. */
@NullMarked
package dev.baton.print.driver;

import org.jspecify.annotations.NullMarked;
