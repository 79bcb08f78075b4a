/** Messages that leave the database, at least once. */
@NullMarked
package dev.baton.outbox;

import org.jspecify.annotations.NullMarked;
