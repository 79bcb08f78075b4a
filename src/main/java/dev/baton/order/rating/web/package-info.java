@NullMarked
package dev.baton.order.rating.web;

import org.jspecify.annotations.NullMarked;
