/** The feed and webhooks. */
@NullMarked
package dev.baton.notification;

import org.jspecify.annotations.NullMarked;
