/** Notifies people and external systems of events. */
@NullMarked
package dev.baton.notification;

import org.jspecify.annotations.NullMarked;
