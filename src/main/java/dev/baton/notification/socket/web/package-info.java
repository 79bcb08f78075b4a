@NullMarked
package dev.baton.notification.socket.web;

import org.jspecify.annotations.NullMarked;
