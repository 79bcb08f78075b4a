/** What customers order from: shops, their menus and their stock. */
@NullMarked
package dev.baton.shop;

import org.jspecify.annotations.NullMarked;
