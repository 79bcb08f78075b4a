/** Pushes the feed to apps that are open. */
@NullMarked
package dev.baton.notification.socket;

import org.jspecify.annotations.NullMarked;
