@NullMarked
package dev.baton.order.enginerest.web;

import org.jspecify.annotations.NullMarked;
