/** What all orders share: the lock, the logs, and the path of a message. */
@NullMarked
package dev.baton.order;

import org.jspecify.annotations.NullMarked;
