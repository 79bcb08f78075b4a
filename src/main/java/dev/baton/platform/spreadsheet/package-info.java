/** Reads uploaded xlsx and CSV files, and writes xlsx files in which text is never taken for a number or a formula. */
@NullMarked
package dev.baton.platform.spreadsheet;

import org.jspecify.annotations.NullMarked;
