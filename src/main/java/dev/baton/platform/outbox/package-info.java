/** Messages that leave the database, at least once. */
@NullMarked
package dev.baton.platform.outbox;

import org.jspecify.annotations.NullMarked;
