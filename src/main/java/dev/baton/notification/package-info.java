/** Telling people and systems what has happened. */
@NullMarked
package dev.baton.notification;

import org.jspecify.annotations.NullMarked;
