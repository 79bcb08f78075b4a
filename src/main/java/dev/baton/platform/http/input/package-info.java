/** Reads bodies and queries as people type them, and names what is wrong with them. */
@NullMarked
package dev.baton.platform.http.input;

import org.jspecify.annotations.NullMarked;
