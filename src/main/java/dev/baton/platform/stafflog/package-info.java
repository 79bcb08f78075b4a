/** Who on the staff did what. */
@NullMarked
package dev.baton.platform.stafflog;

import org.jspecify.annotations.NullMarked;
