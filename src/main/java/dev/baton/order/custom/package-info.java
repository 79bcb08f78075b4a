/** What an operator's own diagrams can call. */
@NullMarked
package dev.baton.order.custom;

import org.jspecify.annotations.NullMarked;
