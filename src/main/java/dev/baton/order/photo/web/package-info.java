/** Routes. */
@NullMarked
package dev.baton.order.photo.web;

import org.jspecify.annotations.NullMarked;
