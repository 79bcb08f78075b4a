/** What all kinds of order share: locking, the event and refusal logs, and message handling. */
@NullMarked
package dev.baton.order;

import org.jspecify.annotations.NullMarked;
