/** Buildings and fees. */
@NullMarked
package dev.baton.campus;

import org.jspecify.annotations.NullMarked;
