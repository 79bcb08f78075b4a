/** Each person's list of notices. */
@NullMarked
package dev.baton.notification.feed;

import org.jspecify.annotations.NullMarked;
