/** Tokens, roles and staff accounts. */
@NullMarked
package dev.baton.parties.access;

import org.jspecify.annotations.NullMarked;
