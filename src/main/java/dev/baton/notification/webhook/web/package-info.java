@NullMarked
package dev.baton.notification.webhook.web;

import org.jspecify.annotations.NullMarked;
