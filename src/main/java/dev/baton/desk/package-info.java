/** The dispatch desk: what dispatchers and admins search, decide and export. */
@NullMarked
package dev.baton.desk;

import org.jspecify.annotations.NullMarked;
