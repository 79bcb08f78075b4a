@NullMarked
package dev.baton.order.process;

import org.jspecify.annotations.NullMarked;
