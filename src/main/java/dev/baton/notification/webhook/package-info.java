/** Tells the operator's own systems of each event. */
@NullMarked
package dev.baton.notification.webhook;

import org.jspecify.annotations.NullMarked;
