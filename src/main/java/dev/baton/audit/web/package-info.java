/** The audit's routes. */
@NullMarked
package dev.baton.audit.web;

import org.jspecify.annotations.NullMarked;
