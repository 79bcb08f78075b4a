/** Camunda's own message route, for apps that were written against the engine. */
@NullMarked
package dev.baton.order.enginerest;

import org.jspecify.annotations.NullMarked;
