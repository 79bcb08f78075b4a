/** Merchants and their printers. */
@NullMarked
package dev.baton.merchant;

import org.jspecify.annotations.NullMarked;
