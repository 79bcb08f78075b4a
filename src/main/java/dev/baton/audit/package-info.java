/** Checks Baton's promise against what is stored, and reports how Baton is doing. */
@NullMarked
package dev.baton.audit;

import org.jspecify.annotations.NullMarked;
