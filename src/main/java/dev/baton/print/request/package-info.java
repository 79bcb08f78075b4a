/** What merchants and dispatchers ask of a ticket. */
@NullMarked
package dev.baton.print.request;

import org.jspecify.annotations.NullMarked;
