@NullMarked
package dev.baton.notification.web;

import org.jspecify.annotations.NullMarked;
