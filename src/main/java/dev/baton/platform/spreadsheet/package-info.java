/** Reads the tables that people save, and writes ones in which text stays text. */
@NullMarked
package dev.baton.platform.spreadsheet;

import org.jspecify.annotations.NullMarked;
