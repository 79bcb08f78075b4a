/** Merchants and their printers. */
@NullMarked
package dev.baton.parties.merchant;

import org.jspecify.annotations.NullMarked;
