/** Idempotency keys. */
@NullMarked
package dev.baton.idempotency;

import org.jspecify.annotations.NullMarked;
