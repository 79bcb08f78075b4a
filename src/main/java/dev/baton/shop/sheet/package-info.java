/** Imports a menu from a spreadsheet. */
@NullMarked
package dev.baton.shop.sheet;

import org.jspecify.annotations.NullMarked;
