/** Checks Baton's promise against what is stored, and reports how Baton is doing. */
@NullMarked
package dev.baton.desk.audit;

import org.jspecify.annotations.NullMarked;
