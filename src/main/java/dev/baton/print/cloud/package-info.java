/** Printer clouds. Each is one {@link dev.baton.print.driver.PrinterCloud} with its settings. */
@NullMarked
package dev.baton.print.cloud;

import org.jspecify.annotations.NullMarked;
