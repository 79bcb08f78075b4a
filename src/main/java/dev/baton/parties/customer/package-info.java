/** Customers, of whom Baton stores only whether they are blocked. */
@NullMarked
package dev.baton.parties.customer;

import org.jspecify.annotations.NullMarked;
