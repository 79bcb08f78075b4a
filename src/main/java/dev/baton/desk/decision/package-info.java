/** What staff do about a matter. */
@NullMarked
package dev.baton.desk.decision;

import org.jspecify.annotations.NullMarked;
