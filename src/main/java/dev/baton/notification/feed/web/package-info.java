@NullMarked
package dev.baton.notification.feed.web;

import org.jspecify.annotations.NullMarked;
