/** What each caller may read of errands. */
@NullMarked
package dev.baton.errand.view;

import org.jspecify.annotations.NullMarked;
