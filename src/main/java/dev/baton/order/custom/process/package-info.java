@NullMarked
package dev.baton.order.custom.process;

import org.jspecify.annotations.NullMarked;
