@NullMarked
package dev.baton.order.custom.web;

import org.jspecify.annotations.NullMarked;
