/** Routes. */
@NullMarked
package dev.baton.parties.customer.web;

import org.jspecify.annotations.NullMarked;
