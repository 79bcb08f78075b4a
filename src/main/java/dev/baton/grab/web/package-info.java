@NullMarked
package dev.baton.grab.web;

import org.jspecify.annotations.NullMarked;
