/** Campus errands. */
@NullMarked
package dev.baton.errand;

import org.jspecify.annotations.NullMarked;
