/** Tokens, roles and staff accounts. */
@NullMarked
package dev.baton.access;

import org.jspecify.annotations.NullMarked;
