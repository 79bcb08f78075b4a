@NullMarked
package dev.baton.grab.claim.web;

import org.jspecify.annotations.NullMarked;
