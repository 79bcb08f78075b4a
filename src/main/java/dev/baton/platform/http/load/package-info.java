/** Keeps slow and heavy callers from holding up the others. */
@NullMarked
package dev.baton.platform.http.load;

import org.jspecify.annotations.NullMarked;
