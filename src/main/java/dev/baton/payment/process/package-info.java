@NullMarked
package dev.baton.payment.process;

import org.jspecify.annotations.NullMarked;
