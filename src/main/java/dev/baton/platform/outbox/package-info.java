/** The transactional outbox, which delivers messages at least once. */
@NullMarked
package dev.baton.platform.outbox;

import org.jspecify.annotations.NullMarked;
